// Master in the page's own workers, as an engine for `dotbox match`: `node e2e/bench/ugi.js WORKERS`.

import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { startHost } from "../support/host.js";

/** In the page: asks each worker for its share, and picks among their proposals as the game does. */
async function choose({ count, game, seed, millis }) {
  const start = () => new Worker(`${document.documentElement.dataset.assets}worker.js`, { type: "module" });
  window.pool ??= Array.from({ length: count }, start);
  const played = { game, given: 0, seats: ["blue,master", "red,master"], exits: [], called_off: false };
  const ask = (worker, number) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(JSON.parse(data));
      worker.postMessage(JSON.stringify({ Choose: { played, seed, millis, share: { number, count } } }));
    });
  // Every worker is waited for, so that none thinks in the opponent's time.
  const replies = await Promise.all(window.pool.map(ask));
  return replies.find((reply) => reply.Chosen)?.Chosen ?? replies.map((reply) => reply.Proposed).toSorted((a, b) => b.merit - a.merit)[0].line;
}

const count = Number(process.argv[2]);
const [host, browser] = await Promise.all([startHost(), chromium.launch(chromiumOptions())]);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(host.url);
// The first request fetches the network, and gives the optimising compiler time to start.
await page.evaluate(choose, { count, game: "5x5 b1 d1 f1", seed: 0, millis: 1000 });

const options = { width: 5, height: 5 };
let [lines, seed] = [[], 0];
for await (const row of createInterface({ input: process.stdin })) {
  const [command, ...words] = row.split(" ");
  if (command === "quit") break;
  if (command === "ugi") {
    console.log(`id name Master on ${count} workers`);
    for (const name in options) console.log(`option name ${name} type spin default 5 min 1 max 10`);
    console.log("ugiok");
  }
  if (command === "isready") console.log("readyok");
  if (command === "setoption") options[words[1]] = words[3];
  if (command === "uginewgame") seed++;
  if (command === "position") lines = words.slice(2);
  if (command === "go") {
    const game = [`${options.width}x${options.height}`, ...lines].join(" ");
    console.log(`bestmove ${await page.evaluate(choose, { count, game, seed, millis: Number(words[1]) })}`);
  }
}
await browser.close();
host.close();
process.exit();
