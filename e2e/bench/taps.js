// The time from a finger lifting until the page has committed the frame that holds its line.

import { myTurn, playLines } from "../support/play.js";
import { storeGames } from "../support/stored.js";
import { workerBytes } from "./game.js";

/** A person looks at the computer's line before answering it, and a finger rests on the glass for a moment. */
const LOOK_MS = 400;
const PRESS_MS = 80;

/** In the page: how long each lift of the finger waited before the page heard of it. */
function timeQueueing() {
  window.queued = [];
  addEventListener("pointerup", (event) => window.queued.push(performance.now() - event.timeStamp), true);
}

/** What the page's thread did in a trace, in order, with `start` and `end` in milliseconds. */
function workOfPage(events) {
  const threads = events.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  return events
    .filter((event) => event.dur && threads.some(({ pid, tid }) => event.pid === pid && event.tid === tid))
    .map(({ name, args, ts, dur }) => ({ name: args?.data?.type ?? name, start: ts / 1000, end: (ts + dur) / 1000 }))
    .sort((a, b) => a.start - b.start);
}

/** Hands `play` a function that taps, with the processor throttled four times. Returns each tap's milliseconds. */
async function timeTaps(page, play) {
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
  await play(tap);
  const events = workOfPage(JSON.parse(await browser.stopTracing()).traceEvents);
  const named = (wanted) => events.filter(({ name }) => name === wanted);
  const [queued, commits] = [await page.evaluate(() => window.queued), named("Commit")];
  return named("pointerup").map((lift, index) => queued[index] + commits.find(({ start }) => start > lift.end).end - lift.start);
}

/** Plays a whole game against Hard, in a browser that has `stored` unfinished games. */
export async function tapGame(page, host, { size = "7x7", stored = 0 }) {
  const journal = "5x5 j1 i10 a4 f5 j9 a8 g2 h5 g4 a10 h9 f1 d7 j7 e6 b9 i2 d3 d11 a6";
  const game = (_, id) => ({ id, seats: ["blue,here", "red,hard"], copies: [{ journal, order: id }] });
  await storeGames(page, host.url, Array.from({ length: stored }, game));
  await page.goto(`${host.url}#/new?size=${size}&vs=hard`);
  await myTurn(page);
  const evaluate = (script, argument) => page.evaluate(script, argument);
  const taps = await timeTaps(page, (click) => playLines({ evaluate, mouse: { click } }));
  return { taps, workerBytes: await workerBytes(page) };
}
