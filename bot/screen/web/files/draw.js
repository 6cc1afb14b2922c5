// Drawing a state. Everything goes in as text, so a name can never be markup.

import { blindsFrom, isBreak, timeUntil, written } from "./clock.js";

const PAGE_MS = 8000;
const LONG_NAME = 16;
const phone = matchMedia("(max-width: 600px)");

const byId = (id) => document.getElementById(id);
export const chips = (n) => n.toLocaleString("en-US");
const count = (n, noun) => `${chips(n)} ${noun}${n === 1 ? "" : "s"}`;

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** Set an element's text, and hide it if there is none. The style sheet fits it by its length. */
export function write(id, text) {
  const node = byId(id);
  node.hidden = !text;
  if (node.textContent === text) return;
  node.textContent = text;
  node.style.setProperty("--letters", text.length);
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
  node.style.setProperty("--letters", name.length);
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

function drawClock(clock, reading) {
  const { level, index, left } = reading;
  const resting = level && isBreak(level);
  const blinds = blindsFrom(clock, index);
  let title = "Final blinds";
  if (level) title = resting ? "Break" : `Level ${level.number}`;
  write("level", clock.state === "paused" ? `${title} · Paused` : title);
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

function facts(state, reading) {
  const { clock } = state;
  const blinds = blindsFrom(clock, reading ? reading.index : 0);
  const found = [];
  if (state.stage === "signup") found.push(["Players", chips(state.entered)]);
  else found.push(["Players left", chips(state.left), `of ${chips(state.entered)}`]);
  const depth = blinds ? `${chips(Math.round(state.average / blinds.big))} BB` : "";
  if (state.entered) found.push(["Average stack", chips(state.average), depth]);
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

function payouts(state) {
  if (!state.payouts.length) return [];
  const { items, dots } = paged(state.payouts, 6);
  const rows = items.map(({ label, prize }) => row("", who(state, label), prize));
  return [make("div", "card", make("h2", "", state.deal ? "The deal" : "Payouts"), make("ol", "", ...rows), dots)];
}

function moves(state) {
  const { items, dots } = paged(state.moves, state.call || !byId("trouble").hidden ? 6 : 10);
  const rows = items.map((move) =>
    make("li", "", who(state, move.name), make("b", "", move.to), make("small", "", move.from)),
  );
  let size = "many";
  if (state.moves.length <= 5) size = "some";
  if (state.moves.length <= 2) size = "few";
  return [make("div", `card ${size}`, make("h2", "", "Please move"), make("ol", "", ...rows), dots)];
}

function seating(state) {
  const cards = state.tables.map(({ number, seats }) => ({
    title: `Table ${number}`,
    rows: seats.map(({ seat, name }) => [String(seat), name]),
  }));
  const perCard = Math.min(9, Math.max(5, Math.ceil(state.unseated.length / 2)));
  for (let start = 0; start < state.unseated.length; start += perCard) {
    const names = state.unseated.slice(start, start + perCard);
    cards.push({ title: state.stage === "running" ? "Still in" : "Signed up", rows: names.map((name) => ["", name]) });
  }
  if (!cards.length) return [make("p", "message", "Tap Join in Discord to play.")];
  const { items, dots } = paged(cards, 4);
  const seated = ([seat, name]) => row(seat, who(state, name));
  const drawn = items.map(({ title, rows }) =>
    make("div", "card", make("h2", "", title), make("ol", "", ...rows.map(seated))),
  );
  const room = make("div", cards.length < 3 ? "tables few" : "tables", ...drawn);
  room.style.setProperty("--rows", Math.max(5, ...cards.map(({ rows }) => rows.length)));
  return [make("div", "sheet", room, dots)];
}

function results(state) {
  const podium = state.results.slice(0, 3).map(({ place, name, won, note }) =>
    make("div", "card", make("h2", "", place), who(state, name), make("b", "", won), make("small", "", note)),
  );
  const { items, dots } = paged(state.results.slice(3), 15);
  const rows = items.map(({ place, name, won, note }) => row(place, who(state, name), won, note));
  const rest = make("ol", "rest", ...rows);
  rest.style.setProperty("--rows", Math.ceil(items.length / 3));
  return [make("div", "sheet", make("div", "podium", ...podium), rest, dots)];
}

function status(state, reading, view) {
  if (state.stage === "idle") return "";
  if (state.stage === "finished") {
    return ["Results", count(state.entered, "player"), state.pool].filter(Boolean).join(" · ");
  }
  if (reading && view === "seating") return `${byId("level").textContent} · ${written(reading.left)}`;
  if (entriesClosed(state, reading)) return "Entries closed";
  return state.stage === "signup" ? "Sign-up is open" : "Entries open";
}

function viewOf(state, reading, seatsWanted) {
  if (state.stage === "idle" || state.stage === "finished") return state.stage;
  if (seatsWanted && reading) return "seating";
  if (state.moves.length) return "moves";
  return reading ? "clock" : "seating";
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
  document.body.dataset.mood = mood(state.clock, reading);
  if (reading) drawClock(state.clock, reading);
  byId("clock").hidden = !reading || view === "seating";
  write("name", state.name);
  const target = state.target ? `Target: ${state.target} · ` : "";
  write("status", target + status(state, reading, view));
  write("call", state.call || "");
  write("seats", reading ? (seatsWanted ? "Clock" : state.online ? "Players" : "Seats") : "");
  const smallRoom = view === "seating" && state.tables.length + state.unseated.length / 9 <= 2;
  fill("payouts", view === "clock" || smallRoom ? payouts(state) : []);
  fill("moves", view === "moves" ? moves(state) : []);
  fill("board", board(state, view));
  fill("facts", state.clock ? facts(state, reading) : []);
}
