// The game in words, from `backend/by_ear/`: for a screen reader, and for the browser's own voice.

import { hush, speak } from "./voice.js";

const MOST_LINES = 20;
const log = document.getElementById("log");
const words = document.getElementById("screen-words");
let question = "";
let listener = () => {};

/** `aloud` is the news less whatever would give a fleet away to the whole room. */
export function tell(screen, news, aloud) {
  words.textContent = screen;
  if (news) log.append(Object.assign(document.createElement("p"), { textContent: news }));
  if (log.childElementCount > MOST_LINES) log.firstElementChild.remove();
  if (aloud) speak(aloud);
}

/** At each press. What was said has been heard, and the next player must not find it. */
export function forgetNews() {
  log.replaceChildren();
  hush();
}

/** What a player has asked since the last time: "row", "ships", "screen" or nothing. */
export function takeQuestion() {
  const asked = question;
  question = "";
  return asked;
}

export function onQuestion(callback) {
  listener = callback;
}

for (const button of document.querySelectorAll("[data-ask]")) {
  button.onclick = () => {
    forgetNews();
    question = button.dataset.ask;
    listener();
  };
}
