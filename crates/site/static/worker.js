// The Web Worker's entry point. It answers each request, and fetches the network's file for the first that needs it.
import init, { answer, load_network, wants_network } from "./dotbox_worker.js";

const HAS_RELAXED_SIMD = WebAssembly.validate(Uint8Array.from(atob("%RELAXED_SIMD_PROBE%"), (byte) => byte.charCodeAt(0)));
// An offline copy that was made before the browser learnt relaxed SIMD holds only the plain worker.
const started = HAS_RELAXED_SIMD ? init({ module_or_path: "dotbox_worker_relaxed.wasm" }).catch(() => init()) : init();
let hasNetwork = false;

/** Takes as long as the line does. If the file cannot be had it is empty, and the answer then says so. */
async function fetchNetwork() {
  try {
    const response = await fetch("dotbox.net");
    return new Uint8Array(response.ok ? await response.arrayBuffer() : []);
  } catch {
    return new Uint8Array();
  }
}

/** @param {string} request */
async function respond(request) {
  await started;
  if (!hasNetwork && wants_network(request)) {
    const file = await fetchNetwork();
    load_network(file);
    hasNetwork = file.length > 0;
  }
  postMessage(answer(request));
}

// A rejected promise would go unnoticed. This reaches the page as the worker's `error` event.
addEventListener("message", ({ data }) => respond(String(data)).catch((error) => reportError(error)));
