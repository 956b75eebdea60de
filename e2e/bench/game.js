import { myTurn, playLines } from "../support/play.js";

/** A person looks at the computer's line before answering it, and a finger rests on the glass for a moment. */
const LOOK_MS = 400;
const PRESS_MS = 80;

/** In the page: how long each lift of the finger waited before the page heard of it. */
function timeQueueing() {
  window.queued = [];
  addEventListener("pointerup", (event) => window.queued.push(performance.now() - event.timeStamp), true);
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

/** What the threads of one name did in a trace, in order, with `start` and `end` in milliseconds. */
function workOf(thread, events) {
  const threads = events.filter(({ name, args }) => name === "thread_name" && args.name === thread);
  return events
    .filter((event) => event.dur && threads.some(({ pid, tid }) => event.pid === pid && event.tid === tid))
    .map(({ name, args, ts, dur }) => ({ name: args?.data?.type ?? name, start: ts / 1000, end: (ts + dur) / 1000 }))
    .sort((a, b) => a.start - b.start);
}

/** Plays a whole 7x7 game by touch, with the processor throttled four times. */
export async function measureGame(page, host, level) {
  await page.goto(`${host.url}#/new?size=7x7&vs=${level}`);
  await myTurn(page);
  await page.evaluate(timeQueueing);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  async function tap(x, y) {
    await page.waitForTimeout(LOOK_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForTimeout(PRESS_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // This keeps the polling that follows a tap out of its figure.
    await page.waitForTimeout(150);
  }

  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await playLines({ evaluate: (script, argument) => page.evaluate(script, argument), mouse: { click: tap } });
  const trace = JSON.parse(await browser.stopTracing()).traceEvents;
  const [events, thinking] = [workOf("CrRendererMain", trace), workOf("DedicatedWorker thread", trace)];
  const overlapsThinking = (task) => thinking.some(({ start, end }) => start < task.end && task.start < end);
  const longest = (tasks) => (tasks.length ? Math.max(...tasks.map(({ start, end }) => end - start)) : NaN);

  const named = (wanted) => events.filter(({ name }) => name === wanted);
  const [queued, commits] = [await page.evaluate(() => window.queued), named("Commit")];
  const painted = (lift) => commits.find(({ start }) => start > lift.end).end - lift.start;
  return {
    taps: named("pointerup").map((lift, index) => queued[index] + painted(lift)),
    longestTask: longest(named("RunTask")),
    longestTaskWhileThinking: longest(named("RunTask").filter(overlapsThinking)),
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
