// The simulator's keys.

import { press, release } from "./buttons.js";

const BUTTONS = new Map([
  ...["UP", "DOWN", "LEFT", "RIGHT"].map((name) => [`arrow${name.toLowerCase()}`, name]),
  ...["a", "z", "enter", " "].map((key) => [key, "A"]),
  ...["b", "x", "backspace", "escape"].map((key) => [key, "B"]),
]);
const SWITCHES = new Map([
  ["m", "sound"],
  ["p", "power"],
]);

function keyDown(event) {
  const key = event.key.toLowerCase();
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const worksFocusedControl = ["enter", " "].includes(key) && event.target.closest("a, button");
  if (isShortcut || worksFocusedControl || document.querySelector("dialog[open]")) return;
  if (BUTTONS.has(key)) {
    event.preventDefault();
    document.getElementById("handheld").focus(); // so that the next Enter is A
    if (!event.repeat) press(event.code, BUTTONS.get(key));
  } else if (SWITCHES.has(key) && !event.repeat) {
    document.getElementById(SWITCHES.get(key)).click();
  }
}

export function listenToKeys() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => release(event.code));
  // A control that the mouse has worked would otherwise take the focus, and with it Enter.
  addEventListener("mousedown", (event) => {
    if (event.target.closest("a, button")) event.preventDefault();
  });
}
