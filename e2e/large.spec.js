// The big paper board.

import jsQR from "jsqr";
import { board, button, centre, draw, drawn, line, openGame, playable } from "./support/board.js";
import { fingerOn } from "./support/finger.js";
import { readBoard } from "./support/in-page.js";
import { expectFit } from "./support/layout.js";
import { pixels } from "./support/pixels.js";
import { assertConsistent, playLines } from "./support/play.js";
import { test } from "./support/rooms.js";
import { expect } from "./support/test.js";

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 360, height: 640 } });

/** A chain of ten along the bottom, opened at its left end. */
const OPENED = `#/game/10x10/${[..."bdfhjlnprt"].map((column) => `${column}1${column}3`).join("")}a2`;

async function touchOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

test("a whole game of 10x10 is played by touch against Hard", async ({ page }) => {
  test.slow();
  await openGame(page, "#/new?size=10x10&vs=hard&quick=random");
  await expectFit(page);
  const finger = await fingerOn(page);
  const sweep = page.getByRole("button", { name: /^Take \d+ boxes$/ });
  async function click(x, y) {
    await ((await sweep.count()) ? sweep.tap() : finger.tap({ x, y }));
  }
  const hand = { evaluate: (script, argument) => page.evaluate(script, argument), mouse: { click } };
  assertConsistent(await playLines(hand));
  await expect(drawn(page)).toHaveCount(220);
});

test("a chain is taken by a stroke, a tap or a key, up to its last two", async ({ page }) => {
  const finger = await fingerOn(page);
  const box = (name) => centre(page.locator(`[data-box="${name}"]`));
  for (const take of [
    () => button(page, "Take 8 boxes").tap(),
    () => page.keyboard.press("a"),
    async () => finger.drag(await box("b2"), await box("l2")),
  ]) {
    await openGame(page, OPENED);
    await expect(page.locator("[data-box][data-owner]")).toHaveCount(0);
    await take();
    await expect(page.locator("[data-box][data-owner]")).toHaveCount(8);
    await expect(line(page, "s2")).not.toHaveAttribute("data-owner");
  }
});

test("a loupe shows what a finger hides, and a tap that is in doubt brings the board closer", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, "#/new?size=10x10&vs=two");
  await expectFit(page);
  const [touch, finger, meant] = [await touchOn(page), await fingerOn(page), await centre(line(page, "j11"))];
  await touch("touchStart", meant);
  await expect(page.locator(".loupe .meant")).not.toHaveAttribute("d", "");
  const loupe = await page.locator(".loupe rect").boundingBox();
  expect(loupe.y + loupe.height).toBeLessThan(meant.y - 30);
  await touch("touchCancel");

  await finger.tap({ x: meant.x + 7, y: meant.y + 7 });
  await expect(button(page, "Whole board")).toBeVisible();
  await expect(drawn(page)).toHaveCount(0);
  await finger.tap(await centre(line(page, "j11")));
  await expect(drawn(page)).toHaveAttribute("data-line", "j11");
  await expect(button(page, "Whole board")).toHaveCount(0);
});

test("zooming and moving draw nothing, and the other side's line is brought into view", async ({ page }) => {
  await openGame(page, "#/new?size=10x10&vs=easy");
  const [touch, finger, { x, y }] = [await touchOn(page), await fingerOn(page), await centre(line(page, "f5"))];
  await touch("touchStart", { x, y, id: 0 });
  await touch("touchStart", { x, y, id: 0 }, { x: x + 30, y, id: 1 });
  for (const apart of [20, 40, 60]) await touch("touchMove", { x, y, id: 0 }, { x: x + 30 + apart, y, id: 1 });
  await touch("touchEnd");
  await expect(button(page, "Whole board")).toBeVisible();
  const before = await centre(line(page, "f5"));
  await finger.drag(before, { x: before.x + 50, y: before.y - 50 });
  await expect.poll(async () => (await centre(line(page, "f5"))).x).toBeGreaterThan(before.x + 30);
  await expect(drawn(page)).toHaveCount(0);

  await finger.tap(await centre(line(page, "f5")));
  const theirs = page.locator('[data-line][data-owner="second"]');
  const [place, area] = [await centre(theirs), await board(page).boundingBox()];
  expect(place.x > area.x && place.x < area.x + area.width && place.y > area.y && place.y < area.y + area.height).toBe(true);
  await button(page, "Whole board").tap();
  await expect(board(page)).toHaveAttribute("viewBox", "-30 -30 1060 1060");
});

test("10x10 is played by link, and the QR code of a long game scans", async ({ page, visitor }) => {
  await openGame(page, "#/new?size=10x10&vs=friend&quick=random&handicap=30");
  const friend = await visitor(page.url().split("#")[0]);
  for (const [sender, receiver] of [
    [page, friend],
    [friend, page],
  ]) {
    while (!(await button(sender, "Send your turn").count())) {
      await draw(sender, await playable(sender).last().getAttribute("data-line"));
    }
    await button(sender, "Send your turn").click();
    const link = await sender.getByRole("dialog").getByRole("textbox").inputValue();
    const { data, width, height } = await pixels(sender, await sender.getByRole("img", { name: /QR/ }).screenshot());
    expect(jsQR(data, width, height).data).toBe(link);
    await sender.keyboard.press("Escape");
    await receiver.goto(link);
    await expect(board(receiver)).toHaveAttribute("data-ready");
    expect(await receiver.evaluate(readBoard)).toEqual(await sender.evaluate(readBoard));
  }
  expect(await drawn(page).count()).toBeGreaterThan(100);
});

test("four play 10x10 live", async ({ page, server, visitor }) => {
  await openGame(page, "#/live/new?size=10x10&players=4");
  const pages = [page];
  while (pages.length < 4) {
    pages.push(await visitor(server.url + new URL(page.url()).hash));
    await expect(board(pages.at(-1))).toBeVisible();
  }
  for (const [index, name] of ["t21", "u20", "s20", "t19"].entries()) await draw(pages[index], name);
  await pages[3].reload();
  await draw(pages[3], "b1");
  for (const other of pages) {
    await expect(other.locator('[data-box="t20"]')).toHaveAttribute("data-owner", "fourth");
    await expect(board(other)).toHaveAttribute("data-turn", "first");
  }
});
