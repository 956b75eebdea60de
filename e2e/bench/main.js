// Run by `cargo xtask bench`. Prints each figure beside its limit, and fails if any is missed.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { SITE, startHost } from "../support/host.js";
import { areLast36Exact, exactLines, hintTimes, isGraphWhole, provingTimes, puzzleTimes, reviewTimes, tipTimes } from "./coach.js";
import { firstDownload, kilobytes } from "./download.js";
import { measureMaster } from "./game.js";
import { lighthouseScores } from "./lighthouse.js";
import { solverTimes } from "./solver.js";
import { startTimes } from "./stored.js";
import { tapGame } from "./taps.js";
import { untilFirstLine, untilHome } from "./waits.js";

const UNFINISHED_GAMES = 2000;
const FINISHED_GAMES = 10_000;
const ROUNDS = 9;

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { beside: { type: "string" }, only: { type: "string" } } });
const [positions = "e2e/bench/positions.tsv"] = positionals;

const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];

/** `limit` is the most that `value` may be, or `{ least }`. */
function report(name, value, unit, limit) {
  const missed = !(limit?.least ? value >= limit.least : value <= (limit ?? Infinity));
  if (missed) process.exitCode = 1;
  const wanted = limit?.least ? `at least ${limit.least}` : limit ? `at most ${limit}` : "";
  const figure = value.toFixed(unit === "times" ? 2 : 1).padStart(8);
  console.log(`${name.padEnd(56)}${figure} ${unit.padEnd(6)}${wanted}${missed ? "  MISSED" : ""}`);
}

const browser = await chromium.launch(chromiumOptions());

async function onFirstVisit(measure, site = SITE) {
  const host = await startHost(site);
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block", hasTouch: true, viewport: { width: 390, height: 700 } });
  try {
    return await measure(page, host);
  } finally {
    await page.close();
    host.close();
  }
}

/** The median of each measure. They take turns, so that a busy moment falls on all alike, after a round that warms up. */
async function medians(...measures) {
  const times = measures.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times.map((taken) => quantile(taken.slice(1), 0.5));
}

function reportBeside(name, [ours, theirs], unit, limit) {
  report(`  ${name}`, ours, unit);
  report("    the other commit", theirs, unit);
  report("    over the other commit", ours / theirs, "times", limit);
}

async function waits() {
  const onBoth = (measure) => [SITE, options.beside].map((site) => () => onFirstVisit(measure, site));
  console.log("\nA first visit at 1.6 Mbit/s and 150 ms, processor throttled four times");
  reportBeside("Until the home is on the screen", await medians(...onBoth(untilHome)), "ms", 0.4);
  reportBeside("#/new, until a line can be drawn", await medians(...onBoth(untilFirstLine)), "ms", 1.15);
  reportBeside("#/new, gzipped", await Promise.all(onBoth(firstDownload).map((measure) => measure())), "KB");
  const everything = readdirSync(SITE, { recursive: true }).filter((file) => path.extname(file) && !file.endsWith("dotbox_worker_bg.wasm"));
  report("  The whole offline copy, gzipped", kilobytes(SITE, everything), "KB");
}

async function lighthouse() {
  const host = Object.assign(await startHost(), { gzips: true });
  console.log("\nLighthouse's run for a phone, the median of three");
  for (const folder of ["", "ja/", "guide/", "ja/guide/"]) {
    const runs = [];
    while (runs.length < 3) runs.push(await lighthouseScores(host.url + folder));
    for (const category in runs[0]) report(`  /${folder}: ${category}`, quantile(runs.map((run) => run[category]), 0.5), "", { least: 95 });
  }
  host.close();
}

async function stored() {
  const none = await onFirstVisit((page, host) => startTimes(page, host, 0));
  const many = await onFirstVisit((page, host) => startTimes(page, host, FINISHED_GAMES));
  console.log("\nA returning player's start, processor throttled four times");
  report("  The home with no games", none.home, "ms");
  report(`  The home with ${FINISHED_GAMES} finished games`, many.home, "ms");
  report("    over none", many.home / none.home, "times", 1.5);
  report("    once, while each still has a key of its own", many.first, "ms");
  report("  The history", many.history, "ms");
  report("  The puzzles", many.puzzles, "ms");
  report("  Letters stored", many.letters / 1000, "k");
}

async function taps() {
  const play = (game, site) => onFirstVisit((page, host) => tapGame(page, host, game), site);
  const games = [await play({}), await play({}, options.beside), await play({ stored: UNFINISHED_GAMES }), await play({ size: "10x10" })];
  console.log(`\nTap to line in a 7x7 game against Hard, processor throttled four times, ${games[0].taps.length} taps`);
  for (const [name, share, limit, largeLimit] of [["Median", 0.5, 1.15, 1.3], ["95th percentile", 0.95]]) {
    const [ours, theirs, full, large] = games.map((game) => quantile(game.taps, share));
    reportBeside(name, [ours, theirs], "ms", limit);
    report(`    with ${UNFINISHED_GAMES} unfinished games, over none`, full / ours, "times", 1.2);
    report("    on 10x10, over 7x7", large / ours, "times", largeLimit);
  }
  report("  The worker's memory", games[0].workerBytes / 1e6, "MB", 128);
}

async function engine() {
  const master = await onFirstVisit(measureMaster);
  console.log(`\nA 7x7 game against Master, ${master.thinking.length} lines, then its review`);
  report("  Longest thought", Math.max(...master.thinking.map(({ taken }) => taken)), "ms");
  report("  Most over the time given", Math.max(...master.thinking.map(({ given, taken }) => taken - given)), "ms", 40);
  report("  The workers' memory", master.workerBytes / 1e6, "MB", 128);

  const slowest = async (measure, ...rest) => Math.max(...(await onFirstVisit((page, host) => measure(page, host, ...rest))));
  console.log("\nThe coach, each time on a fresh page, the slowest");
  for (const size of ["5x5", "7x7"]) report(`  A hint on ${size}`, await slowest(hintTimes, size), "ms", 1500);
  report("  The reply to a puzzle's first line", await slowest(puzzleTimes), "ms", 300);
  report("  A 5x5 review, until its graph is whole", await slowest(reviewTimes, "5x5", isGraphWhole), "ms", 3000);
  report("  A 7x7 review, until its graph is whole", await slowest(reviewTimes, "7x7", isGraphWhole), "ms", 8000);
  report("  A 10x10 review, until its first tip", await slowest(tipTimes, "10x10"), "ms", 10_000);
  report("  A 5x5 review, until its last 36 lines are exact", await slowest(reviewTimes, "5x5", areLast36Exact), "ms", 5000);
  report("  A 7x7 review by the command, lines exact in 1 s", Math.min(...exactLines("7x7", "1s")), "lines", { least: 54 });

  const { native, wasm } = await onFirstVisit((page, host) => solverTimes(page, host, positions));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  console.log(`\nThe solver on ${native.length} positions of ${path.basename(positions)}, one thread`);
  report("  Native", sum(native), "ms");
  report("  Wasm", sum(wasm), "ms");
  report("  Wasm over native", sum(wasm) / sum(native), "times", 1.6);
}

async function pool() {
  const times = await onFirstVisit((page, host) => provingTimes(page, host, "5x5"));
  const [one, two] = [0, 1].map((index) => times.reduce((sum, pair) => sum + pair[index], 0));
  console.log(`\nThe proofs of ${times.length} reviews on 5x5`);
  report("  With one worker", one, "ms");
  report("  With two", two, "ms");
  report("  Two are as fast as", one / two, "times", { least: 1.6 });
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}`);
  const groups = { waits, lighthouse, stored, taps, engine, pool };
  for (const name of options.only.split(",")) await groups[name]();
} finally {
  await browser.close();
}
