// Tests of what `cargo xtask dist` writes. `cargo xtask test` runs them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { assertConsistent, playLines } from "./support/play.js";
import { expect, test as base } from "./support/test.js";
import { wasmExports } from "./support/wasm.js";

const test = base.extend({
  /** The binary from the archive, unpacked outside the checkout, with nothing beside it. */
  dotbox: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), "dotbox-"));
    execFileSync("tar", ["-xzf", process.env.DOTBOX_ARCHIVE, "--strip-components=1", "-C", folder]);
    rmSync(path.join(folder, "site"), { recursive: true });
    await use(path.join(folder, readdirSync(folder).find((name) => name.startsWith("dotbox"))));
    rmSync(folder, { recursive: true });
  },
});

test.skip(!process.env.DOTBOX_ARCHIVE, "needs the archive");

test("the search has the same signature native and in wasm", async ({ page, host, dotbox }) => {
  const call = await wasmExports(page, host);
  const signature = String(await call("bench_signature"));
  expect(signature).toMatch(/^[1-9]\d{3,}$/);
  expect(execFileSync(dotbox, ["bench"], { encoding: "utf8" })).toMatch(new RegExp(`\\b${signature}\\b`));
});

test("a seed and a node budget give the same game native and in wasm", async ({ page, host, dotbox }) => {
  const call = await wasmExports(page, host);
  const network = [...readFileSync("crates/engine/network/dotbox.net")];
  for (const level of ["easy", "normal", "hard", "master"]) {
    const lines = (await call("self_play", "7x7", level, 9, 4000, network)).split(" ").slice(1);
    const options = Object.entries({ width: 7, height: 7, level, seed: 9 });
    const input = [
      ...options.map(([name, value]) => `setoption name ${name} value ${value}\n`),
      ...lines.map((_, count) => `position startpos moves ${lines.slice(0, count).join(" ")}\ngo nodes 4000\n`),
    ].join("");
    const native = execFileSync(dotbox, ["ugi"], { input, encoding: "utf8" }).match(/(?<=^bestmove ).*/gm);
    expect(native, level).toEqual(lines);
    expect(lines).toHaveLength(112);
  }
});

test("Master plays the same game with relaxed SIMD and without", async ({ page, context, host, errors }) => {
  errors.allow(/404|MIME type/);
  const network = [...readFileSync("crates/engine/network/dotbox.net")];
  const play = async () => {
    const call = await wasmExports(page, host);
    return [await call("instruction_set"), await call("self_play", "5x5", "master", 9, 4000, network)];
  };
  const [instructions, game] = await play();
  expect([instructions, host.requests.filter((file) => file.endsWith("dotbox_worker_bg.wasm"))]).toEqual(["relaxed", []]);
  await context.route("**/dotbox_worker_relaxed.wasm", (route) => route.fulfill({ status: 404 }));
  expect(await play()).toEqual(["plain", game]);
});

test.describe("dotbox serve", () => {
  test.use({
    baseURL: async ({ dotbox }, use) => {
      const server = spawn(dotbox, ["serve", "--port", "0", "--data", "rooms"], { cwd: path.dirname(dotbox) });
      const [printed] = await once(server.stdout, "data");
      await use(String(printed).match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
      server.kill();
      await once(server, "exit");
    },
  });

  test("sends files compressed, and not again to a browser that has them", async ({ page }) => {
    for (const coding of ["br", "gzip"]) {
      const headers = { "accept-encoding": coding };
      const fresh = await page.request.get("./", { headers });
      expect([fresh.headers()["content-encoding"], await fresh.text()]).toEqual([coding, expect.stringContaining("<title>")]);
      const held = await page.request.get("./", { headers: { ...headers, "if-none-match": fresh.headers().etag } });
      expect(held.status()).toBe(304);
    }
  });

  test("serves a whole game from inside the binary", async ({ page }) => {
    await page.goto("./#/new?size=3x3&vs=hard");
    const board = await playLines(page);
    expect(board.result).not.toBe("");
    assertConsistent(board);
  });
});
