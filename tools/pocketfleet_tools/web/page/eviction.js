// Browsers erase a site's storage unasked. This asks them not to, and tells the player if they may.

import { isNotifying, notify } from "./messages.js";
import { phrase, say } from "./say.js";
import { recall, remember } from "./storage.js";

const AFTER_SAVING_MS = 1000; // reading the whole save would slow the press that changed it
const REMIND_MS = 7 * 24 * 60 * 60 * 1000;
const WARNING = phrase("This browser may erase your save. Export a copy.");
// An iPhone gives the home screen's game a storage of its own.
const WARNING_IN_TAB = phrase(
  "This browser may erase your save. " +
    "Export a copy, or add the game to your home screen and import it there.",
);

/** Over plain HTTP there is nobody to ask. */
async function isRefused() {
  const isGranted = await navigator.storage?.persist().catch(() => false);
  document.getElementById("at-risk").hidden = Boolean(isGranted);
  return !isGranted;
}

/** Returns a function to call whenever the save has changed. */
export function guardAgainstEviction(flash, summarise, exportSave) {
  const key = `handheld-${flash.number}.warned`;
  let refusal = null;
  let isSettled = false;
  let timer;

  async function check(isOpening) {
    const { isWorthKeeping, hasPlayed } = summarise(flash.nvm);
    if (!isWorthKeeping || !flash.kept) return;
    refusal ??= isRefused();
    if (!(await refusal) || Date.now() - Number(recall(key)) < REMIND_MS) isSettled = true;
    // A newcomer's first match is not interrupted, and nor is another notice.
    if (isSettled || !(hasPlayed || isOpening) || isNotifying()) return;
    isSettled = true;
    remember(key, Date.now());
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    notify(say(isInstalled ? WARNING : WARNING_IN_TAB), say("Export"), exportSave);
  }

  check(true);
  return () => {
    clearTimeout(timer);
    if (!isSettled) timer = setTimeout(() => check(false), AFTER_SAVING_MS);
  };
}
