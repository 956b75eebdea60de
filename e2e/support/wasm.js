/** Starts a Web Worker as the game would, and returns a function that calls the wasm's exports in it by name. */
export async function wasmExports(page, host) {
  await page.goto(host.url);
  const started = page.waitForEvent("worker", (worker) => worker.url().endsWith("?direct"));
  await page.evaluate(() => {
    window.direct = new Worker(`${document.documentElement.dataset.assets}worker.js?direct`, { type: "module" });
    // The worker answers any message, even this nonsense, and only once its wasm is running.
    window.direct.postMessage("");
    return new Promise((resolve) => (window.direct.onmessage = () => resolve()));
  });
  const worker = await started;
  const call = async ([name, args]) => (await import(new URL("dotbox_worker.js", location.href)))[name](...args);
  return (name, ...args) => worker.evaluate(call, [name, args]);
}
