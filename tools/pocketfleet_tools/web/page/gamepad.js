// A gamepad's direction pad, left stick, and bottom and right face buttons.

import { press, release } from "./buttons.js";

const TILT = 0.6;
const HAT = 9;

/**
 * A direction pad with no standard mapping, as a stick's two axes. It is either axes 6 and 7, or
 * one axis that goes clockwise from up, in eight steps from -1 to 1, and rests off those steps.
 */
function unmapped({ mapping, axes }) {
  if (mapping === "standard") return [];
  if (axes.length <= HAT) return axes.slice(6, 8);
  const step = 3.5 * (axes[HAT] + 1);
  if (step > 7.1 || Math.abs(step - Math.round(step)) > 0.1) return [];
  return [Math.sin((step * Math.PI) / 4), -Math.cos((step * Math.PI) / 4)];
}

const arrow = (button, axis, sign) => (pad) =>
  pad.buttons[button]?.pressed || sign * pad.axes[axis] > TILT || sign * unmapped(pad)[axis] > TILT;

const IS_DOWN = {
  UP: arrow(12, 1, -1),
  DOWN: arrow(13, 1, 1),
  LEFT: arrow(14, 0, -1),
  RIGHT: arrow(15, 0, 1),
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
