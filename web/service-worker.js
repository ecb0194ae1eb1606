// Keeps the site for use offline. Each version has a cache of its own, and removes those before it.
const FAMILY = `word-ladder ${self.registration.scope} `;
const CACHE = `${FAMILY}__VERSION__`;
const FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const file = event.request.url.slice(self.registration.scope.length).replace(/[?#].*/, "") || "index.html";
  if (!FILES.includes(file)) return;
  const answer = async () => {
    const kept = await (await caches.open(CACHE)).match(file);
    // A host may redirect index.html to its folder, and a browser refuses a redirected answer for a page.
    return kept ? new Response(kept.body, kept) : fetch(event.request);
  };
  event.respondWith(answer());
});
