// Typing a name or a career code.
//
// Text goes by way of an unseen field, since accents, pasting and a phone's keyboard are not told
// as keys. The game gets whatever has changed in it.

import { type } from "./pointer.js";

const PADDING = " ".repeat(64); // so that Backspace has something to erase from the start
const field = document.getElementById("typed");
const button = document.getElementById("type");
let alphabet = ""; // of the game's keyboard, while that is showing
let before = [];
let isTyping = false;

export const wantsText = () => alphabet !== "";

export const wantsLatin = () => alphabet.includes("A");

/** Whether letters, rather than the arrows, are what has last been used to spell. */
export const hasTyped = () => isTyping;

export function useArrows() {
  isTyping = false;
}

export function typeText(characters) {
  isTyping = true;
  for (const character of characters) if (alphabet) type(character);
}

export function wantText(letters) {
  [alphabet, isTyping] = [letters, false];
  if (document.activeElement === field) document.getElementById("handheld").focus();
  field.hidden = button.hidden = !alphabet;
  field.value = PADDING;
  before = [...PADDING];
}

/** Have what is typed next reach the game. */
export function takeText() {
  field.focus({ preventScroll: true });
  if (field.selectionStart < field.value.length) field.selectionStart = field.value.length;
}

function passOn() {
  const now = [...field.value];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  const changes = [..."\b".repeat(before.length - same), ...now.slice(same)];
  before = now;
  typeText(changes);
}

// A dead key puts its bare accent in the field, until the letter comes.
field.addEventListener("input", (event) => /^[\^`´¨~˜ˆ˚]$/.test(event.data) || passOn());
// A phone shows its keyboard only for a field that a touch has focused.
button.onclick = () => {
  isTyping = true;
  takeText();
};
