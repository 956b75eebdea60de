// Keeps a whole release for offline use. The site builder fills in the constants below.
//
// A page only asks for files in its own release's folder. So a new release can take over at once: open pages go on
// reading the old cache, and the next page to open gets the new one.

const ASSETS = "%ASSETS%";
const HAS_RELAXED_SIMD = WebAssembly.validate(Uint8Array.from(atob("%RELAXED_SIMD_PROBE%"), (byte) => byte.charCodeAt(0)));
const UNUSED_WORKER = HAS_RELAXED_SIMD ? "dotbox_worker_bg.wasm" : "dotbox_worker_relaxed.wasm";
/** Each file's name and SHA-256. */
const FILES = "%FILES%".split("|").map((file) => file.split(" ")).filter(([name]) => name !== UNUSED_WORKER);
const PAGES = "%PAGES%".split("|");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches are shared by an origin, which may hold other sites, or this one under two paths.
const CACHE_PREFIX = `dotbox ${scope} `;
const CACHE = CACHE_PREFIX + ASSETS;

/** @typedef {(body: ArrayBuffer) => boolean | Promise<boolean>} Check */

/** @type {(digest: string) => Check} */
const hasDigest = (digest) => async (body) =>
  btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body)))) === digest;

/**
 * Hosts may add to the top-level files, so those are only asked to name this release.
 * @type {(start: string) => Check}
 */
const namesRelease = (start) => (body) => {
  const text = new TextDecoder().decode(body);
  return text.trimStart().startsWith(start) && text.includes(ASSETS);
};

/** @type {Map<string, Check>} */
const CHECKS = new Map(FILES.map(([name, digest]) => [scope + ASSETS + name, hasDigest(digest)]));
for (const page of PAGES) CHECKS.set(scope + page, namesRelease("<"));
CHECKS.set(`${scope}manifest.webmanifest`, namesRelease("{"));

/**
 * Fetches a file and makes sure that it is the right one: some hosts answer any address with their front page.
 * @param {string} address
 * @param {Check} isRight
 */
async function fetchChecked(address, isRight) {
  let status = 0;
  // The browser's cache saves a second download of an asset, but may itself hold a wrong answer.
  for (const cache of /** @type {const} */ (["default", "reload"]).slice(address.includes(ASSETS) ? 0 : 1)) {
    const response = await fetch(address, { cache });
    const body = await response.arrayBuffer();
    // A new response, because some hosts redirect index.html and a navigation refuses a redirected one.
    if (response.ok && (await isRight(body))) return new Response(body, { headers: response.headers });
    status = response.status;
  }
  throw new Error(`${address} is not this release's (status ${status})`);
}

/** Adds whatever the copy lacks. Another site on the origin may have emptied it. */
async function fill() {
  const cache = await caches.open(CACHE);
  const add = async (/** @type {[string, Check]} */ [address, isRight]) =>
    (await cache.match(address, { ignoreVary: true })) ?? cache.put(address, await fetchChecked(address, isRight));
  await Promise.all([...CHECKS].map(add));
}

/** @param {Request} request */
async function respond(request) {
  // A messenger has escaped the link's `#`, and a static host would say that there is no such file.
  const escaped = request.url.slice(scope.length).match(/^[^#]*?%23(\/.*)/);
  if (escaped) return Response.redirect(`${scope}#${escaped[1]}`);
  const address = request.url.replace(/[?#].*/, "");
  // A page's links are relative to its folder.
  if (CHECKS.has(`${address}/index.html`)) return Response.redirect(`${address}/`);
  const key = address.endsWith("/") ? `${address}index.html` : address;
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

// A release that cannot be copied whole fails here, and leaves the one before in charge.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const report = (/** @type {boolean} */ isWhole) => event.source?.postMessage(isWhole);
  const repair = fill().then(() => true, () => false);
  event.waitUntil(Promise.all([tidy(event.data), repair.then(report)]));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
