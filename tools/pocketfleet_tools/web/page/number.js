// Which handheld this tab is: the one that it was before a reload, or else the first that is free.

import { recall, remember } from "./storage.js";

const HANDOVER_MS = 400; // for the page before a reload to let go
const ROLL_CALL_MS = 150;

/** The browser holds a lock for as long as the tab lives, even while it is frozen. */
function claimByLock(number, patient) {
  const options = patient ? { signal: AbortSignal.timeout(HANDOVER_MS) } : { ifAvailable: true };
  return new Promise((resolve, reject) => {
    const hold = (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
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
  channel.postMessage(askedAt);
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  if (!isFree) channel.close();
  return isFree;
}

async function firstFree(claim) {
  const before = Number(recall("number", "sessionStorage"));
  if (before && (await claim(before, true))) return before;
  let number = 1;
  while (!(await claim(number, false))) number++;
  return number;
}

// While a page is kept for the Back button, another tab may take its number and change its save.
addEventListener("pageshow", (event) => event.persisted && location.reload());

export async function claimNumber() {
  const number = await firstFree(claimByLock).catch(() => firstFree(claimByRollCall));
  remember("number", number, "sessionStorage");
  return number;
}
