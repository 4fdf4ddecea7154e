// The simulator's keys.

import { press, release } from "./buttons.js";
import { dismissNotice, isNotifying } from "./messages.js";
import { hasTyped, takeText, typeText, useArrows, wantsLatin, wantsText } from "./typing.js";

const BUTTONS = new Map([
  ...["UP", "DOWN", "LEFT", "RIGHT"].map((name) => [`arrow${name.toLowerCase()}`, name]),
  ...["a", "z", "enter", " "].map((key) => [key, "A"]),
  ...["b", "x", "backspace", "escape"].map((key) => [key, "B"]),
]);
const SWITCHES = new Map([
  ["m", "sound"],
  ["p", "power"],
  ["v", "voice"],
  ["w", "read-screen"],
  ["r", "read-row"],
  ["s", "read-ships"],
]);
const NEVER_TEXT = /^(arrow.*|escape|tab|shift|f\d+)$/;

/** For a letter of another script, such as Russian, the one in its place on an American keyboard. */
function latinOf({ key, code }) {
  const isForeign = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return isForeign ? code.match(/^Key(.)$/)?.[1].toLowerCase() : undefined;
}

function typeKey(event, key) {
  const latin = wantsLatin() ? latinOf(event) : undefined;
  // The key that opened the game's keyboard may still be down.
  if (event.repeat && key !== "backspace") event.preventDefault();
  else if (key === "enter" || (latin && !event.ctrlKey && !event.metaKey)) {
    event.preventDefault();
    typeText(latin ?? "\r");
  } else takeText();
}

function keyDown(event) {
  const key = latinOf(event) ?? event.key.toLowerCase();
  const worksFocusedControl = ["enter", " "].includes(key) && event.target.closest("a, button");
  if (worksFocusedControl || document.querySelector("dialog[open]")) return;
  if (key.startsWith("arrow")) useArrows();
  // For somebody who picks letters with the arrows, Enter is still A.
  const isText = key === "enter" ? hasTyped() : !NEVER_TEXT.test(key);
  if (wantsText() && isText) return typeKey(event, key);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "escape" && isNotifying()) {
    if (!event.repeat) dismissNotice();
  } else if (BUTTONS.has(key)) {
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
