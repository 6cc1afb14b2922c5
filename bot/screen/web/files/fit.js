// Shrinking the type in each box until its contents fit.

const STEP = 0.95;
const SMALLEST = 0.3;
// A long name in a list cuts itself short, and so is never too wide.
const WHOLE = ".who, li, .card, #clock p";

let fitted;

function tooWide(node) {
  return node.scrollWidth > node.clientWidth;
}

function overflows(box) {
  const inside = [box, ...box.querySelectorAll(".card")];
  const tooTall = inside.some((node) => node.scrollHeight > node.clientHeight + 1);
  return tooTall || [box, ...box.querySelectorAll(WHOLE)].some(tooWide);
}

/** Fit every box, if the page has changed shape. Digits are all one width, so a tick costs nothing. */
export function fit() {
  const { body } = document;
  const words = body.textContent.replace(/\d/g, "0");
  const shape = [innerWidth, innerHeight, document.fonts.status, body.dataset.view, words].join();
  if (shape === fitted) return;
  fitted = shape;
  // From the foot up, since the clock and the board get the room that the others leave.
  for (const box of [...document.querySelectorAll(".fit")].reverse()) {
    let scale = 1;
    do {
      box.style.setProperty("--fit", scale);
      scale *= STEP;
    } while (scale > SMALLEST && overflows(box));
  }
}
