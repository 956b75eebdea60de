// Starts the page's wasm, then the service worker that keeps the site for offline use.

import init, { offline_copy_checked, prepare } from "./dotbox_web.js";

export { start } from "./dotbox_web.js";

/** How long the offline copy waits for a first line, so as not to compete with what that line needs. */
const OFFLINE_COPY_PATIENCE_MS = 5000;

/**
 * Makes the game ready to be started.
 * @param {Response} wasm
 * @param {string} textsPath
 * @param {string} texts
 */
export async function load(wasm, textsPath, texts) {
  await init({ module_or_path: wasm });
  await prepare(textsPath, texts);
}

/** Resolves once a line is drawn, or the visitor has lingered without drawing one. */
function firstLineOrPause() {
  return new Promise((resolve) => {
    const lines = new MutationObserver(done);
    function done() {
      lines.disconnect();
      resolve(undefined);
    }
    lines.observe(document.body, { subtree: true, attributeFilter: ["data-owner"] });
    setTimeout(done, OFFLINE_COPY_PATIENCE_MS);
  });
}

async function startServiceWorker() {
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) await firstLineOrPause();
  serviceWorker.onmessage = ({ data }) => offline_copy_checked(data === true);
  // With no network this can fail although a copy is there.
  await serviceWorker.register(`${document.documentElement.dataset.top}sw.js`).catch(() => {});
  const registration = await serviceWorker.ready;
  const checkCopy = () => registration.active?.postMessage(document.documentElement.dataset.assets);
  checkCopy();
  // An installed app can stay open for weeks without the navigation that would look for a new release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().then(checkCopy, () => {});
  });
}

/** Private windows and plain HTTP have no service workers. The game then works online only. */
export function keepOfflineCopy() {
  startServiceWorker().catch(() => {});
}
