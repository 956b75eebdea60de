// Run by `cargo xtask bench`. Prints each figure beside its limit, and fails if any is missed.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { FIRST_LOAD_LIMIT, firstLoad, gzipped, total } from "../support/download.js";
import { SITE, startHost } from "../support/host.js";
import { areLast36Exact, exactLines, hintTimes, isGraphWhole, puzzleTimes, reviewTimes } from "./coach.js";
import { measureMaster } from "./game.js";
import { solverTimes } from "./solver.js";
import { tapBarePage, tapGame } from "./taps.js";

const STORED_GAMES = 2000;
const positions = process.argv[2] ?? "e2e/bench/positions.tsv";

/** `limit` is the most that `value` may be, or `{ least }`. */
function report(name, value, unit, limit) {
  const missed = !(limit?.least ? value >= limit.least : value <= (limit ?? Infinity));
  if (missed) process.exitCode = 1;
  const wanted = limit?.least ? `at least ${limit.least}` : limit ? `at most ${limit}` : "";
  const figure = value.toFixed(unit === "times" ? 2 : 1).padStart(8);
  console.log(`${name.padEnd(56)}${figure} ${unit.padEnd(6)}${wanted}${missed ? "  MISSED" : ""}`);
}

const browser = await chromium.launch(chromiumOptions());

async function onFirstVisit(measure) {
  const host = await startHost();
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block", hasTouch: true, viewport: { width: 390, height: 700 } });
  try {
    return await measure(page, host);
  } finally {
    await page.close();
    host.close();
  }
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}\n`);

  for (const first of ["me", "computer"]) {
    const sizes = await onFirstVisit((page, host) => firstLoad(page, host, first));
    report(`Gzipped before the first move, with first=${first}`, total(sizes) / 1000, "KB", FIRST_LOAD_LIMIT / 1000);
    for (const [file, bytes] of sizes) if (bytes > 5000) report(`  ${path.basename(file)}`, bytes / 1000, "KB");
  }
  const everything = readdirSync(SITE, { recursive: true }).filter((file) => path.extname(file));
  report("The whole offline copy, gzipped", total(gzipped(SITE, everything)) / 1000, "KB");

  const bare = await onFirstVisit(tapBarePage);
  const empty = await onFirstVisit((page, host) => tapGame(page, host, 0));
  const full = await onFirstVisit((page, host) => tapGame(page, host, STORED_GAMES));
  console.log(`\nTap to line in a 7x7 game against Hard, processor throttled four times, ${empty.taps.length} taps`);
  for (const [name, share] of [["median", 0.5], ["95th percentile", 0.95]]) {
    const [base, alone, stored] = [bare, empty, full].map(({ taps }) => taps.toSorted((a, b) => a - b)[Math.floor(taps.length * share)]);
    report(`  A bare page, ${name}`, base, "ms");
    report(`  The game, ${name}`, alone, "ms");
    report("    over the bare page", alone / base, "times", 2);
    report(`    with ${STORED_GAMES} stored games, over none`, stored / alone, "times", 1.2);
  }
  report("  The worker's memory", empty.workerBytes / 1e6, "MB", 128);

  const master = await onFirstVisit(measureMaster);
  console.log(`\nA 7x7 game against Master, ${master.thinking.length} lines, then its review`);
  report("  Longest thought", Math.max(...master.thinking.map(({ taken }) => taken)), "ms");
  report("  Most over the time given", Math.max(...master.thinking.map(({ given, taken }) => taken - given)), "ms", 40);
  report("  The worker's memory", master.workerBytes / 1e6, "MB", 128);

  const slowest = async (measure, ...rest) => Math.max(...(await onFirstVisit((page, host) => measure(page, host, ...rest))));
  console.log("\nThe coach, each time on a fresh page, the slowest");
  for (const size of ["5x5", "7x7"]) report(`  A hint on ${size}`, await slowest(hintTimes, size), "ms", 1500);
  report("  The reply to a puzzle's first line", await slowest(puzzleTimes), "ms", 300);
  report("  A 5x5 review, until its graph is whole", await slowest(reviewTimes, "5x5", isGraphWhole), "ms", 3000);
  report("  A 7x7 review, until its graph is whole", await slowest(reviewTimes, "7x7", isGraphWhole), "ms", 8000);
  report("  A 5x5 review, until its last 36 lines are exact", await slowest(reviewTimes, "5x5", areLast36Exact), "ms", 5000);
  report("  A 7x7 review by the command, lines exact in 1 s", Math.min(...exactLines("7x7", "1s")), "lines", { least: 54 });

  const { native, wasm } = await onFirstVisit((page, host) => solverTimes(page, host, positions));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  console.log(`\nThe solver on ${native.length} positions of ${path.basename(positions)}, one thread`);
  report("  Native", sum(native), "ms");
  report("  Wasm", sum(wasm), "ms");
  report("  Wasm over native", sum(wasm) / sum(native), "times", 1.6);
} finally {
  await browser.close();
}
