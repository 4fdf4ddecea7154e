// Which language the page is in: the visitor's at first, and then whichever the game speaks.

import { fetchDeflated } from "./deflated.js";
import { CODES, PRESET } from "./languages.js";
import { translateMarkup } from "./markup.js";
import { useWords } from "./say.js";
import { recall, remember } from "./storage.js";

const root = document.documentElement;
const known = (codes) => codes.find((code) => CODES.includes(code));
const listeners = [];
let wanted = "en";

/** The game's too, until its Settings choose another. */
export const firstLanguage =
  known([PRESET, ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())]) ?? "en";

const fetchWords = async (code) =>
  code === "en" ? undefined : (await fetchDeflated(`words-${code}.bin`)).json();

async function speak(code) {
  if (code === wanted) return;
  wanted = code;
  try {
    const words = await fetchWords(code);
    if (code !== wanted) return; // Settings has moved on meanwhile
    useWords(words);
  } catch (error) {
    console.info(`The page keeps its language: ${error.message}`);
    if (code === wanted) wanted = root.lang;
    return;
  }
  root.lang = code;
  translateMarkup();
  for (const listener of listeners) listener();
}

/** No save has been read yet, so it goes by what the game last spoke in this browser. */
export const startSpeaking = () => speak(known([recall("language"), firstLanguage]));

export function followGame(code) {
  const choice = code === firstLanguage ? "" : code;
  if (choice !== (recall("language") ?? "")) remember("language", choice);
  speak(code);
}

/** For words that a script has left on the page. */
export const onLanguage = (listener) => listeners.push(listener);

/** The service worker keeps only the words that are asked of it. */
export const keepWords = () => fetchWords(wanted).catch(() => {});
