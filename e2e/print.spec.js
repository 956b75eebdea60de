// Sheets, and other screens, printed to PDF.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { WON_GAME, board, button, draw, link, openGame, openRoute } from "./support/board.js";
import { FOUR_LONG_NAMES } from "./support/layout.js";
import { printed } from "./support/pdf.js";
import { pixels } from "./support/pixels.js";
import { expect, test } from "./support/test.js";

const STUDY = readFileSync("crates/app/tests/fixtures/study-link-v1.txt", "utf8").trim().split("tree=")[1];
const sheets = (page) => page.locator("[data-sheet]");

/** Every line of a board, as an address has them. */
function allLines(boxes) {
  const points = Array.from({ length: (2 * boxes + 1) ** 2 }, (_, index) => [index % (2 * boxes + 1), Math.floor(index / (2 * boxes + 1))]);
  return points.filter(([x, y]) => (x + y) % 2).map(([x, y]) => String.fromCharCode(97 + x) + (y + 1)).join("");
}

/** Each address after `#/print`, and its number of pages. */
const PRINTOUTS = {
  "?sheet=paper&size=5x5&boards=6": 1,
  "?sheet=paper&size=10x10&boards=1": 1,
  "?sheet=paper&size=2x10&boards=2": 1,
  "?sheet=paper&size=10x2&boards=4": 1,
  "?sheet=rules": 1,
  "?sheet=puzzles": 2,
  "?sheet=puzzles&idea=chain_count&grade=2&set=5": 2,
  "?sheet=league&players=3": 1,
  "?sheet=league&players=12": 1,
  [`?sheet=certificate&rung=24&name=${"W".repeat(40)}`]: 1,
  "?sheet=certificate&place=2": 1,
  [`/5x5/${allLines(5)}?sheet=game`]: 1,
  [`/10x10/${allLines(10)}?sheet=game&${FOUR_LONG_NAMES}`]: 1,
  [`?sheet=game&tree=${STUDY}`]: 1,
  "?sheet=lesson": 7,
  "?sheet=lesson&tablets=1": 4,
};

/** In the page: whatever reaches out of its sheet, or out of the part of the sheet that it belongs in. */
function cutOff() {
  const isOutside = (inner, outer) => {
    const [part, whole] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
    const overhangs = [whole.left - part.left, whole.top - part.top, part.right - whole.right, part.bottom - whole.bottom];
    return part.width > 0 && Math.max(...overhangs) > 1.5;
  };
  const parts = [...document.querySelectorAll("[data-sheet] :not(svg *, ruby, rt, bdi)")];
  const homes = (part) => [part.closest("[data-sheet]"), part.parentElement.closest(".problem, .empty-board, .try-it, td, th")];
  return parts.filter((part) => homes(part).some((home) => home && isOutside(part, home))).map((part) => part.outerHTML.slice(0, 80));
}

for (const [name, locale, option] of [["English", "en-GB", ""], ["Japanese with furigana", "ja-JP", "&furigana=1"]]) {
  test.describe(name, () => {
    test.use({ locale, colorScheme: "dark" });

    test("each printout takes its number of pages on A4 and Letter, and nothing is cut off", async ({ page }) => {
      await page.emulateMedia({ media: "print" });
      for (const [address, count] of Object.entries(PRINTOUTS)) {
        await page.goto("about:blank");
        await page.goto(`./#/print${address}${option}`);
        await expect(sheets(page), address).toHaveCount(count);
        if (option) await page.locator("rt").first().waitFor({ state: "attached" });
        await expect(page.locator(".problem .qr")).toHaveCount(/puzzles|lesson/.test(address) ? 6 : 0);
        expect.soft(await page.evaluate(cutOff), address).toEqual([]);
        for (const format of ["A4", "Letter"]) {
          const { pages, inMargin } = await printed(page, format);
          expect.soft([pages.length, inMargin], `${address} on ${format}`).toEqual([count, []]);
          expect.soft(pages.join(), address).not.toMatch(/Menu|What to print/);
        }
      }
    });
  });
}

test("the home leads to dot paper, whose options stay in the address", async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (window.wasPrinted = true)));
  await openRoute(page);
  await link(page, "Print").click();
  await page.getByLabel("Boards to a page").selectOption("2");
  await page.getByLabel("Across").selectOption("8");
  await expect(page).toHaveURL(/#\/print\?sheet=paper&size=8x5&boards=2$/);
  await page.reload();
  await expect(page.locator(".empty-board")).toHaveCount(2);
  await button(page, "Print").click();
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true);

  await page.getByRole("radio", { name: "Certificate" }).check();
  await page.getByRole("textbox", { name: "Name" }).pressSequentially("<b>Aiko Jr.");
  await expect(page.locator(".recipient")).toHaveText("<b>Aiko Jr.");
  await expect(page).toHaveURL(/Jr%2E$/);
  await page.reload();
  await expect(page.locator(".recipient")).toHaveText("<b>Aiko Jr.");
});

test.describe("at a printer's resolution", () => {
  test.use({ deviceScaleFactor: 3 });

  test("each puzzle's code opens it, and there the solver accepts the printed answer", async ({ page, context }) => {
    await page.goto("./#/print?sheet=puzzles&grade=2");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".problem .qr")).toHaveCount(6);
    const [, answers] = (await printed(page, "A4")).pages;
    const solver = await context.newPage();
    for (let index = 0; index < 6; index++) {
      const { data, width, height } = await pixels(page, await page.locator(".problem .qr").nth(index).screenshot());
      const answer = page.locator("[data-sheet=answers] .problem").nth(index);
      const [title, lines] = [await answer.locator("h3").textContent(), await answer.locator(".answers").textContent()];
      expect(answers.replaceAll(" ", "")).toContain((title + lines).replaceAll(" ", ""));
      await solver.goto(jsQR(data, width, height).data);
      await expect(solver.getByRole("heading", { level: 1 })).toHaveText(new RegExp(`${title}$|of the day`));
      await draw(solver, lines.split(" ").at(-1));
      await expect(solver.locator(".note")).toContainText(/Right so far|Solved/);
    }
  });
});

test("Share leads to a game's diagrams, in which every line has its number", async ({ page }) => {
  await openGame(page, `#/game/2x2/${WON_GAME.replaceAll(" ", "")}`);
  await button(page, "Share").click();
  await button(page, "Print").click();
  await expect(page.locator(".mark text")).toHaveCount(12);
  expect(new Set(await page.locator(".mark text").allTextContents())).toEqual(new Set("1 2 3 4 5 6 7 8 9 10 11 12".split(" ")));
  await expect(sheets(page)).toContainText("Blue wins! 4–0");
  await page.goBack();
  await expect(board(page)).toBeVisible();
});

test("any other screen prints its content and no controls", async ({ page }) => {
  for (const [route, shown, content] of [
    ["#/game/3x3/b1a2c2b3", ".board", /Drawagain/],
    [`#/study?tree=${STUDY}`, ".footnote", /b1.*a2/],
    ["#/", ".signpost", /Chick/],
    ["#/help", "figure", /double-cross/],
    ["#/rivals", ".sticker", /Chick/],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await openRoute(page, route);
    await page.locator(shown).first().waitFor();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("button, input, select").filter({ visible: true }), route).toHaveCount(0);
    const { pages, inMargin } = await printed(page, "A4");
    expect([pages.join("").replaceAll(" ", ""), inMargin], route).toEqual([expect.stringMatching(content), []]);
    if (await board(page).count()) expect(pages, route).toHaveLength(1);
  }
});
