// Three and four players at one screen, handicaps and quick starts.

import { expectAccessible } from "./support/axe.js";
import { board, button, centre, draw, drawn, line, openGame, openRoute, playOut } from "./support/board.js";
import { fingerOn } from "./support/finger.js";
import { readBoard } from "./support/in-page.js";
import { FOUR_LONG_NAMES, LONG_NAMES, expectFit } from "./support/layout.js";
import { assertConsistent } from "./support/play.js";
import { expect, test } from "./support/test.js";

const choose = (page, row, option) => page.getByRole("group", { name: row }).getByRole("radio", { name: option, exact: true }).check();

for (const viewport of [{ width: 320, height: 568 }, { width: 568, height: 260 }]) {
  test(`four play at one screen of ${viewport.width}x${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openGame(page, "#/new?size=2x2&vs=two&players=4");
    const place = await board(page).boundingBox();
    await draw(page, "b1 a2");
    await page.keyboard.press("t");
    await page.keyboard.type("c2\n");
    await expect(line(page, "c2")).toHaveAttribute("data-owner", "third");
    await expect(page.getByRole("log")).toContainText("Green drew c2. Purple’s turn.");
    await page.reload();
    await draw(page, "b3 d1 e2 d3 a4 b5 c4 d5 e4");
    await expect(board(page)).toHaveAttribute("data-result", "fourth");
    await expectFit(page);
    await expectAccessible(page);
    expect(await board(page).boundingBox()).toEqual(place);
    const rims = await page.locator(".score .rim").evaluateAll((rims) => rims.map((rim) => rim.getAttribute("d")));
    expect(new Set(rims).size).toBe(4);
  });
}

test.describe("among four with the longest names", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("the page keeps its width, an upright stroke draws, and every name is whole", async ({ page }) => {
    await openGame(page, `#/game/2x2/b1?${FOUR_LONG_NAMES}`);
    await expectFit(page);
    const [dot, above] = [await centre(line(page, "a2")), await centre(line(page, "a4"))];
    const half = (dot.y - above.y) / 2;
    await (await fingerOn(page)).drag({ x: dot.x, y: dot.y + half }, { x: dot.x, y: dot.y - half });
    await expect(line(page, "a2")).toHaveAttribute("data-owner");
    await draw(page, "c2 b3 d1 e2 d3 a4 b5 c4 d5 e4");
    await expectFit(page);
    const broken = await page.locator(".status").evaluate((status, names) => {
      const rows = (name) => {
        const [range, at] = [new Range(), status.textContent.replaceAll("\u00a0", " ").indexOf(name)];
        range.setStart(status.firstChild, at);
        range.setEnd(status.firstChild, at + name.length);
        return range.getClientRects().length;
      };
      return names.filter((name) => rows(name) > 1);
    }, LONG_NAMES);
    expect(broken).toEqual([]);
  });
});

test("a game of three with the computer is chosen and played", async ({ page }) => {
  await openRoute(page);
  await page.getByRole("link", { name: "Play with friends" }).click();
  await page.getByText("More options").click();
  await choose(page, "Players", "3");
  await choose(page, "Green", "Hard");
  await choose(page, "Quick start", "Random");
  await expectAccessible(page);
  await button(page, "Start").click();
  await playOut(page);
  const end = await page.evaluate(readBoard);
  assertConsistent(end);
  expect(Object.values(end.lines)).toContain("third");
});

test("a handicap and a border are on the board, and the review starts after them", async ({ page }) => {
  await page.goto("./#/more?size=3x3&vs=normal");
  await choose(page, "Quick start", "Border");
  await choose(page, "Handicap", "You");
  await choose(page, "How many boxes", "3");
  await button(page, "Start").click();
  await expect(page.locator("[data-box][data-owner=first]")).toHaveCount(3);
  const given = await drawn(page).count();
  await expect(page.locator("[data-line][data-owner=none]")).toHaveCount(given);
  await playOut(page);
  assertConsistent(await page.evaluate(readBoard));
  await button(page, "Review").click();
  await expect(page).toHaveURL(new RegExp(`#/review/3x3/\\w+\\?given=${given}&`));
  await expect(page.locator("[data-line][data-owner=none]")).toHaveCount(given);
});
