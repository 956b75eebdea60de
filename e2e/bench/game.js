import { myTurn, playLines } from "../support/play.js";

/** In the page: times each tap, from the finger lifting to the end of the frame that shows its line. */
function timeTaps() {
  window.taps = [];
  let lifted;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  new MutationObserver((changes) => {
    if (!lifted || !changes.some(({ target }) => target.dataset.line)) return;
    const start = lifted;
    lifted = undefined;
    // A message posted from an animation frame arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.taps.push(performance.now() - start);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-owner"] });
}

/** In the worker: wasm memory never shrinks, so its size now is its peak. */
async function wasmMemory() {
  const { default: init } = await import(new URL("dotbox_worker.js", location.href));
  return (await init()).memory.buffer.byteLength;
}

const workerBytes = (page) => page.workers().at(-1).evaluate(wasmMemory);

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

/** The longest task of the page's main thread in a trace, in milliseconds. */
function longestTask(trace) {
  const events = JSON.parse(trace).traceEvents;
  const main = events.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const onMain = (event) => main.some(({ pid, tid }) => event.pid === pid && event.tid === tid);
  const tasks = events.filter((event) => event.name === "RunTask" && event.dur && onMain(event));
  if (tasks.length === 0) throw new Error("The trace has no tasks.");
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000;
}

/** Plays a whole 7x7 game by touch, with the processor throttled four times. */
export async function measureGame(page, host, level) {
  await page.goto(`${host.url}#/new?size=7x7&vs=${level}`);
  await myTurn(page);
  await page.evaluate(timeTaps);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await playLines({
    evaluate: (script, argument) => page.evaluate(script, argument),
    mouse: {
      // The pause keeps the polling that follows a tap out of its figure.
      click: (x, y) => page.touchscreen.tap(x, y).then(() => page.waitForTimeout(150)),
    },
  });
  const trace = await browser.stopTracing();

  return {
    taps: (await page.evaluate(() => window.taps)).sort((a, b) => a - b),
    longestTask: longestTask(trace),
    workerBytes: await workerBytes(page),
  };
}

/** Plays a whole 7x7 game against Master and reviews it, so that the worker holds all that it ever does. */
export async function measureMaster(page, host) {
  await page.addInitScript(timeThinking);
  await page.goto(`${host.url}#/new?size=7x7&vs=master`);
  await playLines(page);
  const thinking = await page.evaluate(() => window.thinking);
  await page.getByRole("button", { name: "Review" }).click();
  await page.getByRole("button", { name: "Keep thinking" }).waitFor({ timeout: 300_000 });
  return { thinking: thinking.slice(1), workerBytes: await workerBytes(page) };
}
