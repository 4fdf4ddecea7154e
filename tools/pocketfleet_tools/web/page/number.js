// Which handheld this tab is: the one that it was before a reload, or else the first that is free.

import { recall, remember } from "./storage.js";

const HANDOVER_MS = 5000; // for the page before a reload to let go, on a slow and busy phone
const ROLL_CALL_MS = 150;
const TAB = "sessionStorage";

/** The browser holds a lock for as long as the page lives, even while it is frozen. */
function claimByLock(number, patient) {
  const options = patient ? { signal: AbortSignal.timeout(HANDOVER_MS) } : { ifAvailable: true };
  return new Promise((resolve, reject) => {
    const hold = (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise((letGo) => addEventListener("pagehide", letGo));
    };
    navigator.locks
      .request(`pocketfleet/${number}`, options, hold)
      .catch((error) => (options.signal?.aborted ? resolve(false) : reject(error)));
  });
}

/** There are no locks over plain HTTP, or with storage blocked. So ask the other tabs. */
async function claimByRollCall(number) {
  const channel = new BroadcastChannel(`pocketfleet/${number}`);
  const askedAt = Date.now() + Math.random();
  let isFree = true;
  channel.onmessage = ({ data }) => {
    if (data < askedAt) isFree = false;
    else channel.postMessage(askedAt);
  };
  addEventListener("pagehide", () => channel.close());
  channel.postMessage(askedAt);
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  if (!isFree) channel.close();
  return isFree;
}

async function firstFree(claim) {
  // A duplicated tab remembers a number too, but of a page that has not left.
  const [before, hasLeft] = [Number(recall("number", TAB)), recall("left", TAB) === "true"];
  if (before && (await claim(before, hasLeft))) return before;
  let number = 1;
  while (!(await claim(number, false))) number++;
  return number;
}

export async function claimNumber() {
  const number = await firstFree(claimByLock).catch(() => firstFree(claimByRollCall));
  remember("number", number, TAB);
  remember("left", false, TAB);
  addEventListener("pagehide", () => remember("left", true, TAB));
  // While a page is kept for the Back button, another tab may take its number and change its save.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return number;
}
