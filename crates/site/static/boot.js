// Starts the page's wasm, then the service worker that keeps the site for offline use.

import init from "./dotbox_web.js";

/** How long the offline copy waits for a first line, so as not to compete with what that line needs. */
const OFFLINE_COPY_PATIENCE_MS = 5000;

/** @param {unknown} error */
function showFailure(error) {
  const japanese = navigator.language.startsWith("ja");
  const notice = document.getElementById("boot");
  if (notice) {
    notice.lang = japanese ? "ja" : "en";
    notice.textContent = japanese
      ? "ゲームを始められませんでした。通信をたしかめて、もう一度ひらいてください。古いブラウザでは動かないことがあります。"
      : "The game could not start. Check the connection and reload. A very old browser may need updating.";
  }
  reportError(error);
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

async function keepOfflineCopy() {
  const registration = await navigator.serviceWorker.register("sw.js");
  registration.active?.postMessage(document.documentElement.dataset.assets);
  // An installed app can stay open for weeks without the navigation that would look for a new release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}

try {
  await init();
  document.getElementById("boot")?.remove();
  // Private windows and plain HTTP have no service workers. The game then works online only.
  firstLineOrPause()
    .then(keepOfflineCopy)
    .catch(() => {});
} catch (error) {
  showFailure(error);
}
