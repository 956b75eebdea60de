// Keeps a whole release for offline use. The site builder fills in the two constants below.
//
// A page only asks for files in its own release's folder. So a new release can take over at once: open pages go on
// reading the old cache, and the next page to open gets the new one.

const ASSETS = "%ASSETS%";
const FILES = "%FILES%".split("|");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches are shared by an origin, which may hold other sites, or this one under two paths.
const CACHE_PREFIX = `dotbox ${scope} `;
const CACHE = CACHE_PREFIX + ASSETS;
const PAGE = `${scope}index.html`;

/** Stores the release, or fails and leaves the one before in charge. */
async function install() {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  if (!response.ok || !html.includes(ASSETS)) throw new Error("index.html belongs to another release");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES.map((file) => ASSETS + file), new Request("manifest.webmanifest", { cache: "reload" })]);
  // A new response, because some hosts redirect index.html and a navigation refuses a redirected one.
  await cache.put(PAGE, new Response(html, { headers: response.headers }));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const key = address === scope ? PAGE : address;
  const where = key.startsWith(`${scope}assets/`) ? {} : { cacheName: CACHE };
  const stored = await caches.match(key, { ...where, ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}

/**
 * Deletes the other releases once the only open page runs this one.
 * @param {unknown} pageAssets the release of the page that has just started
 */
async function tidy(pageAssets) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const alone = pages.filter((page) => page.url.startsWith(scope)).length === 1;
  const updating = worker.registration.installing ?? worker.registration.waiting;
  if (pageAssets === ASSETS && alone && !updating) await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
