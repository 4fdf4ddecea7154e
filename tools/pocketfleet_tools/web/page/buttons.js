// The six buttons, whatever works them: a queue of presses, and the repeat of a held arrow.

const NAMES = ["UP", "DOWN", "LEFT", "RIGHT", "A", "B"]; // in the game's order
const ARROWS = 4;
const NO_BUTTON = -1;
// As on the handheld.
const REPEAT_AFTER_MS = 350;
const REPEAT_MS = 90;
const STUCK_MS = 6000;
const MOST_QUEUED = 12;

const holders = new Map(); // each key, finger or gamepad button that is down, and what it holds
let queue = [];
let repeat = null;
let listener = () => {};
let pressed = false;

export function onPress(callback) {
  listener = callback;
}

export const everPressed = () => pressed;

export const heldBy = (holder) => holders.get(holder);

export function press(holder, name) {
  if (holders.has(holder)) return;
  const [button, now] = [NAMES.indexOf(name), performance.now()];
  holders.set(holder, name);
  if (queue.length < MOST_QUEUED) queue.push(button);
  repeat = { holder, button, at: now + REPEAT_AFTER_MS, until: now + STUCK_MS };
  if (button >= ARROWS) repeat = null;
  pressed = true;
  showHeld();
  listener();
}

export function release(holder) {
  if (repeat?.holder === holder) repeat = null;
  if (holders.delete(holder)) showHeld();
}

/** The next press, or the repeat of a held arrow, or NO_BUTTON. */
export function next() {
  if (queue.length) return queue.shift();
  const now = performance.now();
  if (!repeat || now < repeat.at || now >= repeat.until) return NO_BUTTON;
  repeat.at = now + REPEAT_MS;
  return repeat.button;
}

export function forget() {
  queue = [];
  repeat = null;
}

function showHeld() {
  const held = [...holders.values()];
  for (const element of document.querySelectorAll("[data-button]")) {
    element.classList.toggle("held", held.includes(element.dataset.button));
  }
}

// A key that is let go in another window is never heard of again.
addEventListener("blur", () => [...holders.keys()].forEach(release));
