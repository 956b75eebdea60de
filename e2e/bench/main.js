// Run by `cargo xtask bench`. Prints each figure beside its limit, and fails if any is over.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { FIRST_LOAD_LIMIT, firstLoad, gzipped, total } from "../support/download.js";
import { SITE, startHost } from "../support/host.js";
import { measureGame } from "./game.js";
import { solverTimes } from "./solver.js";

const positions = process.argv[2] ?? "e2e/bench/positions.tsv";

function report(name, value, unit, limit) {
  const over = !(value <= (limit ?? Infinity));
  if (over) process.exitCode = 1;
  const figure = value.toFixed(unit === "times" ? 2 : 1).padStart(8);
  console.log(`${name.padEnd(56)}${figure} ${unit.padEnd(6)}${limit ? `limit ${limit}` : ""}${over ? "  OVER" : ""}`);
}

const browser = await chromium.launch(chromiumOptions());

async function onFirstVisit(measure) {
  const host = await startHost();
  const page = await browser.newPage({ serviceWorkers: "block", hasTouch: true, viewport: { width: 390, height: 700 } });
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

  const hard = await onFirstVisit((page, host) => measureGame(page, host, "hard"));
  console.log(`\nA 7x7 game against Hard, processor throttled four times, ${hard.taps.length} taps`);
  report("  Tap to line on screen, median", hard.taps[hard.taps.length >> 1], "ms");
  report("  Tap to line on screen, slowest", hard.taps.at(-1), "ms", 50);
  report("  Longest task on the page", hard.longestTask, "ms", 50);
  report("  The worker's memory", hard.workerBytes / 1e6, "MB", 128);

  const { native, wasm } = await onFirstVisit((page, host) => solverTimes(page, host, positions));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  console.log(`\nThe solver on ${native.length} positions of ${path.basename(positions)}, one thread`);
  report("  Native", sum(native), "ms");
  report("  Wasm", sum(wasm), "ms");
  report("  Wasm over native", sum(wasm) / sum(native), "times", 1.6);
} finally {
  await browser.close();
}
