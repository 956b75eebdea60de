// The Web Worker's entry point. It fetches the wasm and the network's file, and answers each request.
import init, { answer, load_network, wants_network } from "./dotbox_worker.js";

/** Less than the page waits for an answer. On a slower connection the first answers do without the network. */
const PATIENCE_MS = 2500;

const started = init();
const file = fetch("dotbox.net").then((response) => response.arrayBuffer());
const loaded = Promise.all([file.catch(() => new ArrayBuffer(0)), started]).then(([bytes]) => load_network(new Uint8Array(bytes)));
const waited = Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).catch(() => {});

/** @param {string} request */
async function respond(request) {
  await started;
  if (wants_network(request)) await waited;
  postMessage(answer(request));
}

// A rejected promise would go unnoticed. This reaches the page as the worker's `error` event.
addEventListener("message", ({ data }) => respond(String(data)).catch((error) => reportError(error)));
