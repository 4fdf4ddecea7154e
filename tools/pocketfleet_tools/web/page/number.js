// A handheld's number, which one tab holds at a time, and with it that handheld's save.
//
// A lock shows that a number is in use. A mark in storage says by which tab, so that a tab whose
// game has been taken over can tell at once, even if it was frozen meanwhile.

import { recall, remember } from "./storage.js";

const HANDOVER_MS = 5000; // for the page before a reload to let go, on a slow and busy phone
const ROLL_CALL_MS = 150;
const TAB = "sessionStorage";
let held = null;
let lost = () => {};

const markOn = (number) => recall(`handheld-${number}.tab`);

/** The browser holds a lock for as long as the page lives, even while it is frozen. */
function lockByBrowser(number, options) {
  return new Promise((resolve, reject) => {
    const hold = (lock) => {
      if (!lock) return resolve(null);
      return new Promise((release) =>
        resolve(() => {
          release();
          return released;
        }),
      );
    };
    const released = navigator.locks
      .request(`pocketfleet/${number}`, options, hold)
      .catch((error) => (options.signal?.aborted ? resolve(null) : reject(error)));
  });
}

/** There are no locks over plain HTTP, or with storage blocked. So ask the other tabs. */
async function lockByRollCall(number, { steal }) {
  const channel = new BroadcastChannel(`pocketfleet/${number}`);
  const askedAt = Date.now() + Math.random();
  let isFree = true;
  channel.onmessage = ({ data }) => {
    if (data < askedAt) isFree = false;
    else channel.postMessage(askedAt);
  };
  channel.postMessage(askedAt);
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  if (isFree || steal) return () => channel.close();
  channel.close();
  return null;
}

/** Resolves to a function that lets it go, or to null if another tab has it. */
const lock = (number, options = { ifAvailable: true }) =>
  lockByBrowser(number, options).catch(() => lockByRollCall(number, options));

export async function isOpenElsewhere(number) {
  const letGo = await lock(number);
  await letGo?.();
  return !letGo;
}

/** A tab that has left no mark would not notice, and would play on over the same save. */
export const canTakeOver = (number) => markOn(number) !== null;

export const takeOver = (number) => claim(number, { steal: true });

/** Says whether this tab now has the number. */
export async function claim(number, options) {
  const letGo = await lock(number, options);
  if (!letGo) return false;
  remember(`handheld-${number}.tab`, Math.random().toFixed(15));
  held = { number, letGo, mark: markOn(number) };
  remember("number", number, TAB);
  remember("mark", held.mark, TAB);
  remember("left", false, TAB);
  return true;
}

/** The number that this tab had before a reload, unless another tab has had it since. */
export async function reclaim() {
  const number = Number(recall("number", TAB));
  if (recall("mark", TAB) !== String(markOn(number))) return null;
  // A duplicated tab remembers a number too, but of a page that has not left.
  const hasLeft = recall("left", TAB) === "true";
  const options = hasLeft ? { signal: AbortSignal.timeout(HANDOVER_MS) } : undefined;
  return (await claim(number, options)) ? number : null;
}

export function onNumberLost(callback) {
  lost = callback;
}

/** False from the moment that another tab takes over. */
export function holdsNumber() {
  if (held && (markOn(held.number) ?? held.mark) !== held.mark) {
    held.letGo();
    held = null;
    lost();
  }
  return Boolean(held);
}

addEventListener("storage", holdsNumber);
addEventListener("pagehide", () => {
  held?.letGo();
  remember("left", true, TAB);
});
// While a page is kept for the Back button, another tab may take its number and change its save.
addEventListener("pageshow", (event) => event.persisted && location.reload());
