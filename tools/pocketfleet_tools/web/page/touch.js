// The buttons on the case: under a finger, a mouse or a screen reader.

import { heldBy, press, release } from "./buttons.js";

// A touch is followed by a click, and some screen readers send only the click.
const CLICK_MS = 500;
// So that a thumb on the hub, or on the line between two arrows, does not chatter.
const HUB = 0.12; // of the pad's width
const CLEARLY = 1.3;

/** The arrow that a thumb is clearly on, if any. */
function arrowUnder({ clientX, clientY }, pad) {
  const { left, top, width } = pad.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
  if (Math.abs(x) > Math.max(HUB, CLEARLY * Math.abs(y))) return x < 0 ? "LEFT" : "RIGHT";
  if (Math.abs(y) > Math.max(HUB, CLEARLY * Math.abs(x))) return y < 0 ? "UP" : "DOWN";
  return null;
}

export function listenToTouches() {
  const pad = document.querySelector(".pad");
  pad.addEventListener("pointermove", (event) => {
    const [held, under] = [heldBy(event.pointerId), arrowUnder(event, pad)];
    if (!held || !under || held === under) return;
    release(event.pointerId);
    press(event.pointerId, under);
  });
  for (const element of document.querySelectorAll("[data-button]")) {
    let liftedAt = -CLICK_MS;
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      press(event.pointerId, element.dataset.button);
    });
    const lift = (event) => {
      liftedAt = event.timeStamp;
      release(event.pointerId);
    };
    element.addEventListener("pointerup", lift);
    element.addEventListener("pointercancel", lift);
    element.addEventListener("click", (event) => {
      if (event.timeStamp - liftedAt < CLICK_MS) return;
      press(element, element.dataset.button);
      release(element);
    });
    // A long press is a repeat, and no request for a menu or a magnifier.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
