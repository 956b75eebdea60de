// Prints for wasm what `dotbox bench --network` prints natively: `node crates/engine/examples/wasm_bench.js`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const BUILD = "build --release --package dotbox-engine --example wasm_bench --target wasm32-unknown-unknown";
const SETS = ["5x5, 38 free lines", "5x5, 46 free lines", "7x7, 76 free lines"];
const MILLIS_FOR_A_RATE = 500;

const messages = execFileSync("cargo", `${BUILD} --message-format json-render-diagnostics`.split(" "), {
  cwd: import.meta.dirname,
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
});
const files = messages.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
const { instance } = await WebAssembly.instantiate(readFileSync(files.find((file) => file.endsWith(".wasm"))));

const signatures = new Set();
for (const [instructions, name] of ["plain", "wasm SIMD"].entries()) {
  // This also gives the optimising compiler time to start.
  signatures.add(BigInt.asUintN(64, instance.exports.signature(instructions)));
  for (const [set, positions] of SETS.entries()) {
    const started = performance.now();
    let done = 0;
    while (performance.now() - started < MILLIS_FOR_A_RATE) done += instance.exports.evaluate(instructions, set);
    const rate = Math.round((1000 * done) / (performance.now() - started));
    console.error(`${name.padEnd(9)} ${positions}: ${String(rate).padStart(7)} a second`);
  }
}
console.log([...signatures].join("\n"));
if (signatures.size > 1) throw new Error("the instruction sets disagree");
