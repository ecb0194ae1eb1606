// Keeps the site for use offline. Each version has a cache of its own. The name of an asset tells its contents, so any
// cache may serve one, and a tab of an earlier version still finds its own.
const FAMILY = `word-ladder ${self.registration.scope} `;
const CACHE = `${FAMILY}__VERSION__`;
const PLAIN_FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
/** The likeliest to be needed come first, and the very first is the script that index.html starts. */
const ASSETS = "__ASSETS__".split(" ");
/** More at once would starve the page of what it asks for meanwhile. */
const AT_ONCE = 3;

/** The language that an asset has the words of, unless that is English, which is always kept. */
const languageOf = (asset) => /assets\/(?!english-|shell-|fonts-)([a-z]+)-[^/]*\.bin$/.exec(asset)?.[1];

async function keep(assets) {
  const cache = await caches.open(CACHE);
  const left = assets.values();
  const keepNext = async () => {
    for (const asset of left) {
      if (await cache.match(asset)) continue;
      const file = (await caches.match(asset)) ?? (await fetch(asset));
      // Some hosts answer with a page for a file that they lack, and it would be kept for ever.
      if (!file.ok || file.headers.get("content-type")?.startsWith("text/html"))
        throw new Error(`The host does not serve ${asset}.`);
      await cache.put(asset, file);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
}

async function install() {
  const inUse = new Set([undefined]);
  for (const name of (await caches.keys()).filter((each) => each.startsWith(FAMILY)))
    for (const { url } of await (await caches.open(name)).keys()) inUse.add(languageOf(url));
  await keep(ASSETS.filter((asset) => inUse.has(languageOf(asset))));
  const cache = await caches.open(CACHE);
  await cache.addAll(PLAIN_FILES.map((file) => new Request(file, { cache: "reload" })));
  if (!(await (await cache.match("index.html")).text()).includes(ASSETS[0]))
    throw new Error("The host still serves the index.html of another version.");
  await self.skipWaiting();
}

/** Removes the earlier versions, once the tab that this one has just opened is the only one. */
async function tidy(opened) {
  // To count them will not do: on a busy device the new tab may not be listed yet.
  if (!(await self.clients.get(opened)) || (await self.clients.matchAll()).some(({ id }) => id !== opened))
    return;
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE))))
    if (name.startsWith(FAMILY)) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The page names the languages that it uses. A failure is tried again on the next visit.
self.addEventListener("message", (event) =>
  event.waitUntil(keep(ASSETS.filter((asset) => event.data.includes(languageOf(asset)))).catch(() => {})),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(self.registration.scope)) return;
  const file = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "") || "index.html";
  const isAsset = file.startsWith("assets/");
  if (!isAsset && !PLAIN_FILES.includes(file)) return;
  const answer = async () => {
    const kept = await caches.match(file, isAsset ? {} : { cacheName: CACHE });
    // A host may redirect index.html to its folder, and a browser refuses a redirected answer for a page.
    return kept ? new Response(kept.body, kept) : fetch(request);
  };
  event.respondWith(answer());
  if (file === "index.html" && request.mode === "navigate") event.waitUntil(tidy(event.resultingClientId));
});
