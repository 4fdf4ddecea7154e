// What the browser keeps. Its storage may be blocked or full, and then the game plays on.

import { notify } from "./messages.js";

export const NVM_BYTES = 4096;
const BLANK = "ff".repeat(NVM_BYTES);
export const NOT_KEPT =
  "This browser's storage is blocked or full, so closing the tab will lose your game. " +
  "You can play on, and export the save.";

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

/** One handheld's `nvm`, in hexadecimal. */
export class Flash {
  constructor(number) {
    this.name = `handheld-${number}.nvm`;
    this.kept = true;
    const stored = recall(this.name) ?? BLANK;
    // What is garbled becomes zeros, so the game itself will say that it cannot be read.
    const digits = stored.replace(/[^0-9a-f]/gi, "0").padEnd(BLANK.length, "0");
    this.nvm = digits.slice(0, BLANK.length);
    if (this.isBlank()) this.write(BLANK); // to learn now whether it can be done
  }

  isBlank() {
    return this.nvm === BLANK;
  }

  write(nvm) {
    const kept = remember(this.name, nvm);
    if (this.kept && !kept) notify(NOT_KEPT);
    this.nvm = nvm;
    this.kept = kept;
  }
}
