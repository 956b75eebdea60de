// Starts the page's wasm, then the service worker that keeps the site for offline use.

import init from "./dotbox_web.js";

/** The offline copy waits this long, so that it does not compete with what the first move needs. */
const OFFLINE_COPY_DELAY_MS = 1000;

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

async function keepOfflineCopy() {
  const registration = await navigator.serviceWorker.register("sw.js");
  // An installed app can stay open for weeks without the navigation that would look for a new release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
  registration.active?.postMessage(document.documentElement.dataset.assets);
}

try {
  await init();
  document.getElementById("boot")?.remove();
  // Private windows and plain HTTP have no service workers. The game then works online only.
  setTimeout(() => keepOfflineCopy().catch(() => {}), OFFLINE_COPY_DELAY_MS);
} catch (error) {
  showFailure(error);
}
