// The buttons on the case: under a finger, a mouse or a screen reader.

import { press, release } from "./buttons.js";

// A touch is followed by a click, and some screen readers send only the click.
const CLICK_MS = 500;

export function listenToTouches() {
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
