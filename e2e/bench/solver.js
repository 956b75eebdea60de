import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { wasmExports } from "../support/wasm.js";

const TABLE_MEGABYTES = 256;

const rowsOf = (text) => text.split(/\r?\n/).filter((row) => row.trim());

/** Milliseconds for each row, native and in wasm. Both must find the same value in the same number of nodes. */
export async function solverTimes(page, host, file) {
  const options = ["--threads", "1", "--hash", String(TABLE_MEGABYTES)];
  const printed = execFileSync(process.env.DOTBOX_BINARY, ["solve", "--file", file, ...options], { encoding: "utf8" });
  const nativeRows = rowsOf(printed).map((row) => row.split("\t"));

  const call = await wasmExports(page, host);
  const games = rowsOf(readFileSync(file, "utf8")).map((row) => row.split("\t").slice(0, 2).join(" "));
  // Chromium optimises wasm only once it has run for a while, as it would have by the end of an opening.
  await call("solve_row", games[0], TABLE_MEGABYTES);
  const wasm = [];
  for (const [index, game] of games.entries()) {
    const [value, nodes, milliseconds] = (await call("solve_row", game, TABLE_MEGABYTES)).split("\t");
    assert.deepEqual([value, nodes], nativeRows[index].slice(0, 2), game);
    wasm.push(Number(milliseconds));
  }
  return { native: nativeRows.map((row) => Number(row[2])), wasm };
}
