// Has the service worker keep the site, and moves on to a new build when it has fetched one.

import { notify } from "./messages.js";

export async function keepOffline(inUse) {
  try {
    const workers = navigator.serviceWorker;
    const reload = () => location.reload();
    let hasBuild = Boolean(workers.controller);
    workers.oncontrollerchange = () => {
      if (hasBuild && inUse())
        notify("A new version is ready. Your save stays.", "Load it", reload);
      else if (hasBuild) reload();
      hasBuild = true;
    };
    await workers.register("service-worker.js"); // which the browser checks at each visit
  } catch (error) {
    // Over plain HTTP, with storage blocked, or with the host out of reach.
    console.info(`No copy is kept for playing offline: ${error.message}`);
  }
}
