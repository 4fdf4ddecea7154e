// A gamepad's direction pad, left stick, and bottom and right face buttons.

import { press, release } from "./buttons.js";

const TILT = 0.6;
// By the standard mapping.
const IS_DOWN = {
  UP: (pad) => pad.buttons[12]?.pressed || pad.axes[1] < -TILT,
  DOWN: (pad) => pad.buttons[13]?.pressed || pad.axes[1] > TILT,
  LEFT: (pad) => pad.buttons[14]?.pressed || pad.axes[0] < -TILT,
  RIGHT: (pad) => pad.buttons[15]?.pressed || pad.axes[0] > TILT,
  A: (pad) => pad.buttons[0]?.pressed,
  B: (pad) => pad.buttons[1]?.pressed,
};
let frame;

function poll() {
  const pads = [...navigator.getGamepads()].filter(Boolean);
  for (const [name, isDown] of Object.entries(IS_DOWN)) {
    // Of two handhelds side by side, only one is being held.
    if (document.hasFocus() && pads.some(isDown)) press(`gamepad ${name}`, name);
    else release(`gamepad ${name}`);
  }
  cancelAnimationFrame(frame);
  if (pads.length) frame = requestAnimationFrame(poll);
}

export function listenToGamepads() {
  addEventListener("gamepadconnected", poll);
}
