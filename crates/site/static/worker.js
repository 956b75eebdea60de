// The Web Worker's entry point. The wasm's start function installs the message handler.

import init from "./dotbox_worker.js";

/**
 * Requests that arrive while the wasm is loading.
 * @type {MessageEvent[]}
 */
const early = [];
/** @param {MessageEvent} event */
const hold = (event) => early.push(event);

addEventListener("message", hold);
init()
  .then(() => {
    removeEventListener("message", hold);
    for (const { data } of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
  })
  // A rejected promise would go unnoticed. This reaches the page as the worker's `error` event.
  .catch((error) => reportError(error));
