// What the browser keeps. Its storage may be blocked or full, and then the game plays on.

import { notify } from "./messages.js";
import { phrase, say } from "./say.js";

export const NVM_BYTES = 4096;
const BLANK = "ff".repeat(NVM_BYTES);
const SAVE_KEY = /^pocketfleet\/handheld-([1-9]\d*)\.nvm$/;
export const NOT_KEPT = phrase(
  "This browser's storage is blocked or full, so closing the tab will lose your game. " +
    "You can play on, and export the save.",
);

export function recall(key, area = "localStorage") {
  try {
    return window[area].getItem(`pocketfleet/${key}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. */
export function remember(key, value, area = "localStorage") {
  try {
    window[area].setItem(`pocketfleet/${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** The numbers of the handhelds that have ever been opened here, lowest first. */
export function storedNumbers() {
  try {
    const names = Object.keys(localStorage).map((key) => key.match(SAVE_KEY));
    return names.flatMap((name) => (name ? [Number(name[1])] : [])).sort((a, b) => a - b);
  } catch {
    return [];
  }
}

/** What is garbled becomes zeros, so the game itself will say that it cannot be read. */
function asImage(stored) {
  const digits = stored.replace(/[^0-9a-f]/gi, "0");
  return digits.padEnd(BLANK.length, "0").slice(0, BLANK.length);
}

export const storedNvm = (number) => asImage(recall(`handheld-${number}.nvm`) ?? BLANK);

/** The saves that imports have replaced on a handheld, latest first. */
export const storedReplaced = (number) =>
  (recall(`handheld-${number}.replaced`)?.match(/\S+/g) ?? []).map(asImage);

/** One handheld's `nvm`, in hexadecimal. */
export class Flash {
  constructor(number) {
    this.number = number;
    this.name = `handheld-${number}.nvm`;
    this.kept = true;
    this.nvm = storedNvm(number);
    this.replaced = storedReplaced(number);
    if (this.nvm === BLANK) this.write(BLANK); // to learn now whether it can be done
  }

  /** Says whether they were kept. */
  setAside(saves) {
    this.replaced = saves;
    return remember(`handheld-${this.number}.replaced`, saves.join(" "));
  }

  write(nvm) {
    const kept = remember(this.name, nvm);
    if (this.kept && !kept) notify(say(NOT_KEPT));
    this.nvm = nvm;
    this.kept = kept;
  }
}
