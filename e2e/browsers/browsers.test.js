// Run by `cargo xtask browsers`. Playwright drives only its own builds of Firefox and WebKit, so these use the system's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startHost } from "../support/host.js";
import { centreOfLine, isKeptOffline } from "../support/in-page.js";
import { assertConsistent, boardWhen, playLines, until } from "../support/play.js";
import { openFirefox } from "./firefox.js";
import { openWebKit } from "./webkit.js";

async function playWholeGame(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#/new?size=3x3&vs=hard`);
  const board = await playLines(page);
  assert.notEqual(board.result, "");
  assertConsistent(board);
}

async function drawByTouch(page, url) {
  await page.goto("about:blank");
  await page.goto(`${url}#/new?size=3x3&vs=two`);
  await boardWhen(page, "the board");
  const at = (name) => page.evaluate(centreOfLine, name);
  const dot = async (column, row) => ({ x: (await at(`${column}2`)).x, y: (await at(`b${row}`)).y });
  const along = (from, to) => [0, 0.3, 0.6, 1].map((share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));

  await page.touch(along(await at("c6"), { x: 1, y: (await at("c6")).y }));
  await page.touch([await at("b1")]);
  await page.touch(along(await dot("c", 3), await dot("e", 3)));
  await page.touch([await dot("e", 7)]);
  await page.touch([await dot("g", 7)]);
  const { lines } = await boardWhen(page, "the last line", (board) => board.lines.f7);
  assert.deepEqual(Object.keys(lines).filter((name) => lines[name]).sort(), ["b1", "d3", "f7"]);
}

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(name, { timeout: 600_000 }, async (t) => {
    const host = await startHost();
    t.after(() => host.close());
    const page = await open();
    t.after(() => page.close());

    await t.test("plays a whole game against Hard", () => playWholeGame(page, host.url));
    // WebKitGTK's driver can send only the mouse.
    if (page.touch) await t.test("draws by tap, stroke and two dots, and not by a slide off", () => drawByTouch(page, host.url));
    await t.test("starts and plays with no network", async () => {
      await until("the offline copy", () => page.evaluate(isKeptOffline));
      host.down = true;
      await playWholeGame(page, host.url);
    });
  });
}
