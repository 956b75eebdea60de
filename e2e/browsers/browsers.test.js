// Run by `cargo xtask browsers`. Playwright drives only its own builds of Firefox and WebKit, so these use the system's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startHost } from "../support/host.js";
import { isKeptOffline } from "../support/in-page.js";
import { assertConsistent, playLines, until } from "../support/play.js";
import { openFirefox } from "./firefox.js";
import { openWebKit } from "./webkit.js";

async function playWholeGame(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#/new?size=3x3&vs=hard`);
  const board = await playLines(page);
  assert.notEqual(board.result, "");
  assertConsistent(board);
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(name, { timeout: 600_000 }, async (t) => {
    const host = await startHost();
    t.after(() => host.close());
    const page = await open();
    t.after(() => page.close());

    await t.test("plays a whole game against Hard", () => playWholeGame(page, host.url));
    await t.test("starts and plays with no network", async () => {
      await until("the offline copy", () => page.evaluate(isKeptOffline));
      host.down = true;
      await playWholeGame(page, host.url);
    });
  });
}
