// The connection to the bot, and the bot's time.

const SILENCE_MS = 10000;
const RETRY_MS = 2000;
const OUT_OF_TOUCH = "Out of touch with the bot. This may be out of date. Trying again…";

let offset = 0;

/** Return the bot's time in seconds. The device's own date plays no part. */
export function now() {
  return performance.now() / 1000 + offset;
}

/** Follow the link for good. `onTrouble` gets a sentence, or "" once all is well. */
export function follow({ onState, onGone, onTrouble }) {
  const address = `${location.pathname}/events`;
  let source, timer;

  function connect() {
    source = new EventSource(address);
    expectMore();
    source.addEventListener("time", (event) => {
      const measured = JSON.parse(event.data) - performance.now() / 1000;
      // A slow delivery makes the bot's time look earlier. Following that would jolt the seconds.
      if (measured > offset || measured < offset - 0.5) offset = measured;
      expectMore();
    });
    source.addEventListener("state", (event) => {
      onTrouble("");
      onState(JSON.parse(event.data));
    });
    source.addEventListener("fault", () => {
      onTrouble("The bot cannot read this tournament. This may be out of date.");
    });
    source.addEventListener("gone", () => {
      stop();
      onGone();
    });
    source.addEventListener("error", lost);
  }

  function stop() {
    source.close();
    clearTimeout(timer);
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  async function lost() {
    const refused = source.readyState === EventSource.CLOSED;
    stop();
    if (!refused) onTrouble(OUT_OF_TOUCH);
    else await explainRefusal();
    timer = setTimeout(connect, RETRY_MS * (1 + Math.random()));
  }

  // An EventSource does not tell its status, so ask again.
  async function explainRefusal() {
    const request = new AbortController();
    setTimeout(() => request.abort(), RETRY_MS);
    const answer = await fetch(address, { signal: request.signal }).catch(() => ({}));
    request.abort();
    if (answer.status === 404) onGone();
    else if (answer.status === 429) onTrouble("Too many screens are open. Waiting for a place…");
    else onTrouble(OUT_OF_TOUCH);
  }

  connect();
}
