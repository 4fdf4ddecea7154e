// Keeps one whole build, and answers from it. The site's builder puts BUILD above this line.

// Other copies of the game, in other folders of this host, have caches of their own.
const PREFIX = `pocketfleet ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.id;
// A visitor needs the page's words in one language, so these are kept only once asked for.
const WORDS = /(^|\/)words-\w+\.bin$/;

async function fetchBuild() {
  const cache = await caches.open(CACHE);
  const names = BUILD.files.filter((name) => !WORDS.test(name));
  // It keeps all or none, so a broken download leaves the old build in charge.
  await cache.addAll(names.map((name) => new Request(name, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOldBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function fetchAndKeep(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (response.ok) await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(url, { cacheName: CACHE });
  if (!kept && WORDS.test(url)) return fetchAndKeep(url);
  // Some hosts redirect index.html to its folder, and a page may not be such a response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(fetchBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
