// Room servers, and a Redis for them to share. `cargo xtask e2e` and `cargo xtask test` name the programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { SITE } from "./host.js";
import { test as base } from "./test.js";

/**
 * Starts a program, and waits for a line of its output that matches.
 * @param {string} program
 * @param {string[]} args
 * @param {RegExp} ready
 */
async function start(program, args, ready) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    const match = line.match(ready);
    if (match) return { match: match[0], kill: () => (child.kill("SIGKILL"), exited) };
  }
  throw new Error(`${program} did not start.`);
}

/**
 * `test`, with the site served by a real server, `server`. `servers` starts more, and `visitor` opens another browser.
 * Connections that a killed server refuses are not errors.
 */
export const test = base.extend({
  servers: async ({}, use) => {
    const [folder, started] = [mkdtempSync(path.join(tmpdir(), "dotbox-")), []];
    const track = (/** @type {Awaited<ReturnType<typeof start>>} */ program) => (started.push(program), program);
    const serve = async (options = ["--data", folder], port = "0") => {
      const args = ["play", "--no-open", "--site", SITE, "--port", port, ...options];
      const { match: url, kill } = track(await start(process.env.DOTBOX_XTASK ?? "target/debug/xtask", args, /http:\S+/));
      return { url, kill, restart: () => serve(options, new URL(url).port) };
    };
    const redis = async () => {
      const socket = path.join(folder, "socket");
      const args = ["--port", "0", "--unixsocket", socket, "--dir", folder, "--appendonly", "yes", "--appendfsync", "always"];
      track(await start(process.env.DOTBOX_REDIS ?? "redis-server", args, /ready to accept/i));
      return ["--redis", `redis+unix://${socket}`];
    };
    await use({ serve, redis, folder });
    await Promise.all(started.map(({ kill }) => kill()));
    rmSync(folder, { recursive: true });
  },
  server: async ({ servers }, use) => use(await servers.serve()),
  baseURL: ({ server }, use) => use(server.url),
  visitor: async ({ browser }, use) => {
    const [pages, errors] = [[], []];
    await use(async (/** @type {string} */ url, options = {}) => {
      const page = await (await browser.newContext({ serviceWorkers: "block", locale: "en-GB", ...options })).newPage();
      pages.push(page.on("pageerror", (error) => errors.push(error)));
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    base.expect(errors).toEqual([]);
  },
});
