// Has the service worker keep the site, and moves on to a new build when it has fetched one.

import { keepWords } from "./language.js";
import { notify } from "./messages.js";
import { say } from "./say.js";

const workers = findWorkers();
// Listened for from the first, since a new build may take over while the game is still loading.
const replaced = new Promise((resolve) => {
  let hasBuild = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    keepWords();
    if (hasBuild) resolve();
    hasBuild = true;
  });
});

/** There are none over plain HTTP, and with storage blocked it may be an error to ask. */
function findWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export async function keepOffline(inUse) {
  const reload = () => location.reload();
  replaced.then(() =>
    inUse()
      ? notify(say("A new version is ready. Your save stays."), say("Load it"), reload)
      : reload(),
  );
  try {
    await workers.register("service-worker.js"); // which the browser checks at each visit
  } catch (error) {
    // Over plain HTTP, with storage blocked, or with the host out of reach.
    console.info(`No copy is kept for playing offline: ${error.message}`);
  }
}
