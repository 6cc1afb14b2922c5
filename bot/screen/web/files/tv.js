// The pairing page: it shows a code until the bot sends a link, and then remembers that link.

var SILENCE_MS = 10000;
var RETRY_MS = 2000;
// Behind a proxy, several bots may share one host.
var KEY = "link of " + location.pathname;
var source, timer;

function show(code, trouble) {
  document.getElementById("code").textContent = code.replace(/^.../, "$& ");
  document.getElementById("steps").hidden = !code;
  document.getElementById("trouble").textContent = trouble;
}

function follow(link) {
  location.replace(link + "?tv");
}

function connect() {
  source = new EventSource("tv/events");
  expectMore();
  source.addEventListener("code", function (event) {
    show(JSON.parse(event.data), "");
    expectMore();
  });
  source.addEventListener("paired", function (event) {
    var link = JSON.parse(event.data);
    stop();
    follow(link);
    localStorage.setItem(KEY, link); // last, so that a browser with no storage still pairs
  });
  source.addEventListener("full", function () {
    retry("Too many screens are waiting for a code. Trying again…");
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

function lost() {
  retry("Out of touch with the bot. Trying again…");
}

function retry(trouble) {
  stop();
  show("", trouble);
  timer = setTimeout(connect, RETRY_MS * (1 + Math.random()));
}

function remembered() {
  try {
    if (location.search === "?new") localStorage.removeItem(KEY);
    return localStorage.getItem(KEY);
  } catch (storageIsOff) {
    return null;
  }
}

if (remembered()) follow(remembered());
else connect();
