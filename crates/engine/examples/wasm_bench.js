// Prints for Chromium what `dotbox bench --network` prints natively: `node crates/engine/examples/wasm_bench.js`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../../e2e/support/chromium.js";

const BUILD = "build --release --package dotbox-engine --features relaxed-simd --example wasm_bench";
const TARGET = "--target wasm32-unknown-unknown --message-format json-render-diagnostics";

/** In the page: a line for each rate, and the signature with each instruction set. */
async function measure(bytes) {
  const SETS = ["5x5, 38 free lines", "5x5, 46 free lines", "7x7, 76 free lines"];
  const MILLIS_FOR_A_RATE = 500;
  const { exports } = (await WebAssembly.instantiate(Uint8Array.from(bytes))).instance;
  const [rates, signatures] = [[], []];
  for (const [instructions, name] of ["plain", "relaxed"].entries()) {
    // This also gives the optimising compiler time to start.
    signatures.push(String(BigInt.asUintN(64, exports.signature(instructions))));
    for (const [set, positions] of SETS.entries()) {
      const started = performance.now();
      let done = 0;
      while (performance.now() - started < MILLIS_FOR_A_RATE) done += exports.evaluate(instructions, set);
      const rate = Math.round((1000 * done) / (performance.now() - started));
      rates.push(`${name.padEnd(9)} ${positions}: ${String(rate).padStart(7)} a second`);
    }
  }
  return { rates, signatures };
}

const messages = execFileSync("cargo", `${BUILD} ${TARGET}`.split(" "), {
  cwd: import.meta.dirname,
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
});
const files = messages.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
const wasm = readFileSync(files.find((file) => file.endsWith(".wasm")));

const browser = await chromium.launch(chromiumOptions());
const { rates, signatures } = await (await browser.newPage()).evaluate(measure, [...wasm]).finally(() => browser.close());
console.error(rates.join("\n"));
console.log([...new Set(signatures)].join("\n"));
if (new Set(signatures).size > 1) throw new Error("the instruction sets disagree");
