// Drawing a state. Everything goes in as text, so a name can never be markup.

import { blindsFrom, isBreak, timeUntil, written } from "./clock.js";
import { fit } from "./fit.js";

const PAGE_MS = 8000;
const LONG_NAME = 16;
const MOST_OUT = 3;
const phone = matchMedia("(max-width: 600px)");
const upright = matchMedia("(orientation: portrait)");

const byId = (id) => document.getElementById(id);
export const chips = (n) => n.toLocaleString("en-US");
const count = (n, noun) => `${chips(n)} ${noun}${n === 1 ? "" : "s"}`;

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** Set an element's text, and hide it if there is none. */
export function write(id, text) {
  const node = byId(id);
  node.hidden = !text;
  if (node.textContent !== text) node.textContent = text;
}

/** Set an element's children, and hide it if there are none. */
function fill(id, children) {
  const node = byId(id);
  node.hidden = !children.length;
  const same = (child, n) => child.isEqualNode(node.children[n] || null);
  if (children.length === node.children.length && children.every(same)) return;
  node.textContent = "";
  node.append(...children);
}

/** Return the items whose turn it is, with a dot for each page. A phone scrolls instead. */
function paged(items, most) {
  if (phone.matches || items.length <= most) return { items, dots: "" };
  const pages = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / pages);
  const page = Math.floor(performance.now() / PAGE_MS) % pages;
  const dots = Array.from({ length: pages }, (_, n) => make("i", n === page ? "on" : ""));
  return { items: items.slice(page * size, (page + 1) * size), dots: make("p", "dots", ...dots) };
}

/** Make a name. Where room is short it is cut before the ending that tells it from another. */
function who(state, name) {
  const ending = new Map(state.endings).get(name) || "";
  const start = make("span", "", name.slice(0, name.length - ending.length));
  const node = make("bdi", name.length > LONG_NAME ? "who long" : "who", start);
  if (ending) node.append(make("span", "ending", ending));
  return node;
}

function row(mark, name, amount = "", note = "") {
  return make("li", "", make("span", "mark", mark), name, make("b", "", amount), make("small", "", note));
}

function blindsOf(level) {
  return `${chips(level.small)} / ${chips(level.big)}`;
}

function anteOf(level) {
  if (!level.ante) return "";
  return `${level.ante === level.big ? "Big-blind ante" : "Ante"} ${chips(level.ante)}`;
}

function inBrief(level) {
  if (isBreak(level)) return `${level.seconds / 60}-minute break`;
  return level.ante ? `${blindsOf(level)}, ante ${chips(level.ante)}` : blindsOf(level);
}

function titleOf(clock, { level }) {
  let title = "Final blinds";
  if (level) title = isBreak(level) ? "Break" : `Level ${level.number}`;
  return clock.state === "paused" ? `${title} · Paused` : title;
}

function drawClock(clock, reading) {
  const { level, index, left } = reading;
  const resting = level && isBreak(level);
  const blinds = blindsFrom(clock, index);
  write("level", titleOf(clock, reading));
  write("time", written(left));
  byId("progress").value = level ? 1 - left / level.seconds : 1;
  if (resting) {
    write("blinds", level.colourUp ? `Colour up the ${level.colourUp}` : "");
    write("ante", "");
  } else {
    write("blinds", blindsOf(blinds));
    write("ante", anteOf(blinds));
  }
  const next = clock.levels[index + 1];
  write("next", next ? `Next: ${inBrief(next)}` : "The blinds go no higher");
}

function mood(clock, reading) {
  if (!reading || !reading.level) return "";
  if (clock.state === "paused") return "paused";
  if (isBreak(reading.level)) return "break";
  return reading.left <= 60 ? "ending" : "";
}

function entriesClosed({ closed, clock }, reading) {
  return closed || Boolean(reading && clock.closedFrom !== null && reading.index >= clock.closedFrom);
}

function facts(state, reading, view) {
  const { clock } = state;
  const blinds = blindsFrom(clock, reading ? reading.index : 0);
  const found = [];
  if (state.stage === "signup") found.push(["Players", chips(state.entered)]);
  else found.push(["Players left", chips(state.left), `of ${chips(state.entered)}`]);
  const depth = blinds ? `${chips(Math.round(state.average / blinds.big))} BB` : "";
  if (reading && view === "seating") {
    const ante = blinds.ante ? `ante ${chips(blinds.ante)}` : "";
    found.unshift([`${titleOf(clock, reading)} · ${written(reading.left)}`, blindsOf(blinds), ante]);
  } else if (state.entered) found.push(["Average stack", chips(state.average), depth]);
  if (state.pool) found.push(["Prize pool", state.pool, state.held ? `${state.held} held back` : ""]);
  if (!reading && blinds) found.push(["First blinds", blindsOf(blinds)]);
  const rest = reading ? clock.levels.findIndex((x, n) => n > reading.index && isBreak(x)) : -1;
  if (rest >= 0) {
    const label = isBreak(reading.level) ? "Next break in" : "Break in";
    found.push([label, written(timeUntil(clock, reading, rest))]);
  }
  if (!entriesClosed(state, reading) && clock.closeAfter) {
    if (!reading || clock.closedFrom === null) found.push(["Entries until", `Level ${clock.closeAfter}`]);
    else found.push(["Entries close in", written(timeUntil(clock, reading, clock.closedFrom))]);
  }
  return found.map(([label, value, aside = ""]) =>
    make("div", "", make("h2", "", label), make("p", "", value, " ", make("small", "", aside))),
  );
}

/** Make the line under the clock: who just went out, the bubble, and what entries cost. */
function news(state, reading) {
  const found = [];
  const out = state.out.map(({ name, place, won }) => {
    const result = [place, won].filter(Boolean).join(", ");
    return result ? `${name} (${result})` : name;
  });
  if (out.length > MOST_OUT) out.splice(MOST_OUT, Infinity, `${out.length - MOST_OUT} more`);
  if (out.length) found.push(make("p", "out", `Out: ${out.join(", ")}`));
  if (state.bubble) found.push(make("p", "bubble", state.bubble));
  if (state.prices.length && !entriesClosed(state, reading)) {
    found.push(make("p", "prices", state.prices.map(({ label, price }) => `${label} ${price}`).join(" · ")));
  }
  return found;
}

function payouts(state) {
  if (!state.payouts.length) return [];
  const { items, dots } = paged(state.payouts, 6);
  const rows = items.map(({ label, prize }) => row("", who(state, label), prize));
  return [make("div", "card", make("h2", "", state.deal ? "The deal" : "Payouts"), make("ol", "", ...rows), dots)];
}

function moves(state) {
  const { items, dots } = paged(state.moves, 10);
  const many = state.moves.length > 2;
  // A long list has room for "goes back", but not for the seat that the player leaves.
  const note = (move) => (many ? move.from.replace(/ ?from .*/, "") : move.from);
  const rows = items.map((move) =>
    make("li", "", who(state, move.name), make("b", "", move.to), make("small", "", note(move))),
  );
  const dismiss = make("button", "", "Dismiss");
  dismiss.id = "dismiss";
  const top = make("div", "top", make("h2", "", "Please move"), dismiss);
  return [make("div", many ? "card many" : "card few", top, make("ol", "", ...rows), dots)];
}

function seating(state) {
  const cards = state.tables.map(({ number, seats, button }) => ({
    title: `Table ${number}`,
    note: button ? `Button: seat ${button}` : "",
    rows: seats.map(({ seat, name }) => [String(seat), name]),
  }));
  const perCard = Math.min(9, Math.max(5, Math.ceil(state.unseated.length / 2)));
  for (let start = 0; start < state.unseated.length; start += perCard) {
    const names = state.unseated.slice(start, start + perCard);
    cards.push({ title: state.stage === "running" ? "Still in" : "Signed up", rows: names.map((name) => ["", name]) });
  }
  if (!cards.length) return [make("p", "message", "Tap Join in Discord to play.")];
  const { items, dots } = paged(cards, upright.matches || state.moves.length ? 3 : 4);
  const seated = ([seat, name]) => row(seat, who(state, name));
  const drawn = items.map(({ title, note, rows }) =>
    make("div", "card", make("h2", "", title, ...(note ? [" ", make("small", "", note)] : [])), make("ol", "", ...rows.map(seated))),
  );
  const room = make("div", "tables", ...drawn);
  room.style.setProperty("--rows", Math.max(5, ...cards.map(({ rows }) => rows.length)));
  return [make("div", "sheet", room, dots)];
}

function results(state) {
  const podium = state.results.slice(0, 3).map(({ place, name, won, note }) =>
    make("div", "card", make("h2", "", place), who(state, name), make("b", "", won), make("small", "", note)),
  );
  const { items, dots } = paged(state.results.slice(3), 14);
  const rows = items.map(({ place, name, won, note }) => row(place, who(state, name), won, note));
  const rest = make("ol", "rest", ...rows);
  rest.style.setProperty("--rows", Math.ceil(items.length / 2));
  return [make("div", "sheet", make("div", "podium", ...podium), rest, dots)];
}

function status(state, reading) {
  if (state.stage === "idle") return "";
  if (state.stage === "finished") {
    return ["Results", count(state.entered, "player"), state.pool].filter(Boolean).join(" · ");
  }
  if (entriesClosed(state, reading)) return "Entries closed";
  return state.stage === "signup" ? "Sign-up is open" : "Entries open";
}

function viewOf(state, reading, seatsWanted) {
  if (state.stage === "idle" || state.stage === "finished") return state.stage;
  return reading && !seatsWanted ? "clock" : "seating";
}

function board(state, view) {
  if (view === "idle") return [make("p", "message", state.message)];
  if (view === "finished") return results(state);
  return view === "seating" ? seating(state) : [];
}

/** Draw the whole page. There is a `reading` only once a live night's clock has started. */
export function draw(state, reading, seatsWanted) {
  const view = viewOf(state, reading, seatsWanted);
  document.title = state.name;
  document.body.dataset.view = view;
  document.body.classList.toggle("deal", Boolean(state.deal));
  document.body.classList.toggle("moving", state.moves.length > 0);
  document.body.classList.toggle("strip", view === "seating" || upright.matches || phone.matches);
  document.body.dataset.mood = mood(state.clock, reading);
  if (reading) drawClock(state.clock, reading);
  byId("clock").hidden = !reading || view === "seating";
  write("name", state.name);
  const target = state.target ? `Target: ${state.target} · ` : "";
  write("status", target + status(state, reading));
  write("call", state.call || "");
  write("seats", reading ? (seatsWanted ? "Clock" : state.online ? "Players" : "Seats") : "");
  fill("payouts", state.clock ? payouts(state) : []);
  fill("moves", state.moves.length ? moves(state) : []);
  fill("board", board(state, view));
  fill("news", state.clock ? news(state, reading) : []);
  fill("facts", state.clock ? facts(state, reading, view) : []);
  fit();
}
