import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { wasmExports } from "../support/wasm.js";

const TABLE_MEGABYTES = 256;
/** A shared machine slows down for seconds at a time, and Chromium optimises wasm only once it has run for a while. */
const ROUNDS = 4;

/** Each row's best milliseconds, native and in wasm. Both must find the same value in the same number of nodes. */
export async function solverTimes(page, host, file) {
  const cells = (text) => text.split(/\r?\n/).filter((row) => /^\s*[^#\s]/.test(row)).map((row) => row.split("\t"));
  const games = cells(readFileSync(file, "utf8")).map((row) => row.slice(0, 2).join(" "));
  const command = ["solve", "--file", file, "--threads", "1", "--hash", String(TABLE_MEGABYTES)];
  const call = await wasmExports(page, host);

  const [native, wasm] = [games.map(() => Infinity), games.map(() => Infinity)];
  for (let round = 0; round < ROUNDS; round++) {
    const nativeRows = cells(execFileSync(process.env.DOTBOX_BINARY, command, { encoding: "utf8" }));
    for (const [index, game] of games.entries()) {
      const [value, nodes, milliseconds] = (await call("solve_row", game, TABLE_MEGABYTES)).split("\t");
      assert.deepEqual([value, nodes], nativeRows[index].slice(0, 2), game);
      native[index] = Math.min(native[index], Number(nativeRows[index][2]));
      wasm[index] = Math.min(wasm[index], Number(milliseconds));
    }
  }
  return { native, wasm };
}
