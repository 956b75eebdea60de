import { playLines } from "../support/play.js";

/** In the worker: wasm memory never shrinks, so its size now is its peak. */
async function wasmMemory() {
  const { default: init } = await import(new URL("dotbox_worker.js", location.href));
  return (await init()).memory.buffer.byteLength;
}

/** The memory of all the workers that run. */
export async function workerBytes(page) {
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate(wasmMemory)));
  return sizes.reduce((sum, size) => sum + size);
}

/** In the page: the milliseconds that the worker is given for each line, and takes. The first includes its download. */
function timeThinking() {
  window.thinking = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    const [given, start] = [JSON.parse(request).Choose?.millis, performance.now()];
    const note = () => given && window.thinking.push({ given, taken: performance.now() - start });
    this.addEventListener("message", note, { once: true });
    post.call(this, request);
  };
}

/** Plays a whole 7x7 game against Master and reviews it, so that the workers hold all that they ever do. */
export async function measureMaster(page, host) {
  await page.addInitScript(timeThinking);
  await page.goto(`${host.url}#/new?size=7x7&vs=master`);
  await playLines(page);
  const thinking = await page.evaluate(() => window.thinking);
  await page.getByRole("button", { name: "Review" }).click();
  await page.getByRole("button", { name: "Whole game" }).click();
  await page.getByRole("button", { name: "Keep thinking" }).waitFor({ timeout: 300_000 });
  return { thinking: thinking.slice(1), workerBytes: await workerBytes(page) };
}
