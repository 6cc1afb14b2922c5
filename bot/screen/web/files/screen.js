// The page: it follows the bot, draws several times a second, and sounds what has just happened.

import { isBreak, read } from "./clock.js";
import { chips, draw, write } from "./draw.js";
import { canFillScreen, chime, fillScreen, isSounding, setSound, stayAwake } from "./room.js";
import { follow, now } from "./stream.js";

const TICK_MS = 200;
const BUTTONS_STAY_MS = 5000;
const GONE = {
  stage: "idle",
  name: "This link no longer works",
  message: "A director gets the new one with /clock screen.",
};

let state, lastReading, fading;
let seatsWanted = false;
let tapped = false;
let dismissed = [];

function tick() {
  if (!state) return;
  const started = state.clock && state.clock.state !== "unstarted";
  const reading = started ? read(state.clock, now()) : null;
  soundClock(reading);
  lastReading = reading;
  const moves = movesOf(state).filter((move) => !among(dismissed, move));
  draw({ ...state, moves }, reading, seatsWanted);
}

function movesOf(shown) {
  return (shown && shown.moves) || [];
}

function among(moves, { name, to }) {
  return moves.some((move) => move.name === name && move.to === to);
}

function soundClock(reading) {
  if (!reading || !reading.level || lastReading === undefined) return;
  if (!lastReading || reading.index !== lastReading.index) chime("level", spoken(reading.level));
  else if (lastReading.left > 60 && reading.left <= 60) chime("minute");
}

function spoken(level) {
  if (isBreak(level)) return `Break, for ${level.seconds / 60} minutes.`;
  const ante = level.ante ? `, with an ante of ${chips(level.ante)}` : "";
  return `Level ${level.number}. The blinds are ${chips(level.small)} and ${chips(level.big)}${ante}.`;
}

function show(next) {
  const someoneNew = movesOf(next).some((move) => !among(movesOf(state), move));
  if (someoneNew || (next.call && state && next.call !== state.call)) chime("move");
  dismissed = dismissed.filter((move) => among(movesOf(next), move));
  state = next;
  tick();
}

function showButtons() {
  document.body.classList.remove("resting");
  clearTimeout(fading);
  if (tapped) fading = setTimeout(() => document.body.classList.add("resting"), BUTTONS_STAY_MS);
}

document.addEventListener("pointermove", showButtons);
document.addEventListener("keydown", showButtons);
document.addEventListener("click", ({ target }) => {
  if (target.id === "seats") seatsWanted = !seatsWanted;
  if (target.id === "dismiss") dismissed = movesOf(state);
  if (!tapped || target.id === "sound") {
    setSound(!isSounding());
    chime("minute");
  }
  if (!tapped || !target.closest("button")) fillScreen();
  if (!tapped) stayAwake();
  tapped = true;
  write("sound", isSounding() ? "Mute" : "Sound on");
  showButtons();
  tick();
});

if (canFillScreen()) write("sound", "Tap for sound and full screen");
follow({
  onState: show,
  onGone: () => {
    if (location.search === "?tv") location.reload(); // a paired TV is sent back for a new code
    write("trouble", "");
    show(GONE);
  },
  onTrouble: (sentence) => write("trouble", sentence),
});
window.addEventListener("resize", tick);
setInterval(tick, TICK_MS);
