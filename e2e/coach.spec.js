import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.js";
import { board, button, draw, hinted, line, openGame, openRoute, playOut, playable } from "./support/board.js";
import { expect, test } from "./support/test.js";

/** Blue has taken one box of a 3-chain. Leaving two with g2 wins 7 to 2, and taking them loses 3 to 6. */
const DECISION = "3x3/b1d1f1b3d3f3b7d7f7g6g4d5b5a2c2";
const GREEDY_END = "e2 g2 a4 c4 e4 f5 e6 c6 a6";
const REVIEW = `#/review/${DECISION}${GREEDY_END.replaceAll(" ", "")}`;

const note = (page) => page.locator(".note p");
const lastSpoken = (page) => page.getByRole("log").locator("p").last();
const link = (page, name) => page.getByRole("link", { name });

async function drawAsHinted(page) {
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("Draw ★");
  await draw(page, await hinted(page));
}

async function takeABox(page) {
  const closing = playable(page).and(page.getByLabel(/3 sides/));
  await draw(page, await closing.first().getAttribute("data-line"));
}

test("the first lesson is offered on a first visit, and played through", async ({ page }) => {
  await openRoute(page);
  await link(page, "Learn in a minute").click();
  await draw(page, "e2");
  await expect(note(page)).toContainText("Not that one");
  await button(page, "Try again").click();
  for (const names of ["b3", "g2", "c2 e2"]) {
    await draw(page, names);
    await button(page, "Next").click();
  }
  await draw(page, "c2");
  await expect(note(page)).toContainText("Lesson done!");
  await page.reload();
  await button(page, "Lessons").click();
  await expect(link(page, /Close a box.*done/)).toBeVisible();
  await button(page, "Menu").click();
  await expect(link(page, "Lessons")).toBeVisible();
  await expect(link(page, "Learn in a minute")).toHaveCount(0);
});

test("a puzzle is played through against best defence", async ({ page }) => {
  const [firstRow] = readFileSync(new URL("../content/puzzles.tsv", import.meta.url), "utf8").split("\n");
  await page.goto("./#/puzzles");
  await page.getByRole("link", { name: "1", exact: true }).click();
  await draw(page, firstRow.split("\t")[2].split(" ")[0]);
  await expect(note(page)).toContainText("Now finish the win");
  await playOut(page, drawAsHinted);
  await expect(note(page)).toContainText("Solved!");
  await page.reload();
  await button(page, "Puzzles").click();
  await expect(page.getByRole("link", { name: "1 done", exact: true })).toBeVisible();
});

test("a known game is lost, its turning point found, and the retry won", async ({ page }) => {
  await openGame(page, `#/game/${DECISION}`);
  await draw(page, GREEDY_END);
  await button(page, "Review").click();
  await expect(note(page)).toHaveText("✕ took everything, but leaving two with ★ would have won.");
  await expect(page.locator("button")).toHaveText(["Menu", "Lesson", "Whole game", "Next tip"]);
  await expect(page.locator(".coordinates")).toHaveCount(0);
  await button(page, "Whole game").click();
  await expect(page.locator(".coordinates")).toBeAttached();
  await expect(note(page)).toContainText("Turning point!");
  await expect(note(page)).toContainText("e2 and let the win go");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Line 16 of 24");

  await button(page, "Show best play").click();
  await expect(board(page)).toHaveAttribute("data-result", "first", { timeout: 30_000 });
  await button(page, "Try again from here").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Master");
  await draw(page, "g2");
  await playOut(page, takeABox);
  await expect(board(page)).toHaveAttribute("data-result", "first");

  await page.goto("./#/history");
  await expect(page.locator(".card .label")).toHaveText([/7–2/, /3–6/]);
  await page.goto("./#/puzzles");
  await link(page, "A win that got away").click();
  await expect(line(page, "g2").and(playable(page))).toBeAttached();
});

test("a lesson and a review can be done by keys, and are spoken", async ({ page }) => {
  await openGame(page, "#/lessons/counting-safe-lines");
  await expect(lastSpoken(page)).toContainText("3 lines are safe");
  await page.keyboard.press("t");
  await page.keyboard.type("e2\n");
  await expect(lastSpoken(page)).toContainText("That used up all 3");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(lastSpoken(page)).toContainText("Once more");
  await expect(board(page)).toBeFocused();

  await openGame(page, REVIEW);
  await expect(lastSpoken(page)).toContainText("Line 16 of 24. e2 took everything, but leaving two with g2");
  await button(page, "Whole game").press("Enter");
  await expect(page.getByRole("slider")).toBeFocused();
  await expect(lastSpoken(page)).toContainText("Line 16 of 24. Turning point! Blue drew e2");
  await expect(line(page, "g2")).toHaveAccessibleName(/a best line/);
  await page.keyboard.press("ArrowLeft");
  await expect(lastSpoken(page)).toContainText("Line 15 of 24. Blue drew c2, a best line.");
  await page.getByRole("slider").press("End");
  await expect(lastSpoken(page)).toContainText("Line 24 of 24.");
  await expect(page.getByRole("slider")).toBeFocused();
});

test("the analysis board shows values, and its link opens the same position", async ({ page }) => {
  await openGame(page, `#/analysis/${DECISION}`);
  await expect(line(page, "g2")).toHaveAccessibleName(/value \+4, wins/);
  await draw(page, "e2");
  await button(page, "Share").click();
  const address = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(line(page, "g2")).toHaveAccessibleName(/value −5, loses/);
});

test("a rival is played from the analysis board", async ({ page }) => {
  await openGame(page, `#/analysis/${DECISION}`);
  await button(page, "Play from here").click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Mouse" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Mouse");
  await draw(page, "g2");
});

test("on a phone the move list shows beside a notice, and has the note on the start", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, "#/analysis/3x3");
  await button(page, "Moves").click();
  for (const [tool, text] of [
    ["Note", "Red wins"],
    ["Save", "Empty"],
  ]) {
    await button(page, tool).click();
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await button(page, "OK").click();
  }
  await expect(page.locator(".notice")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".notice")).toBeVisible();
  await expect(page.locator("#moves .move-note")).toHaveText("Red wins");
  await page.getByRole("option", { name: "Start, Red wins" }).click();
  await draw(page, "b1");
});

test("puzzles that fail to load can be fetched again", async ({ page, errors }) => {
  errors.allow(/ERR_FAILED/);
  await page.route("**/puzzles.tsv", (route) => route.abort(), { times: 1 });
  await page.goto("./#/puzzles/today");
  await button(page, "Try again").click();
  await expect(note(page)).toContainText("you can win");
});

const SCREENS = {
  [REVIEW]: ".mark.best",
  [`${REVIEW}?line=16`]: ".mark.best",
  [`#/analysis/${DECISION}`]: ".mark.top",
  "#/lessons/loops": ".note",
  "#/puzzles/today": ".note",
  "#/lessons": ".card",
  "#/puzzles": ".chip",
  "#/history": ".card",
};

for (const [locale, colorScheme, width, height] of [
  ["en-GB", "dark", 320, 568],
  ["ja-JP", "light", 568, 320],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width}x${height}`, () => {
    test.use({ locale, colorScheme, viewport: { width, height }, reducedMotion: "reduce" });

    test("the coach's screens pass axe, fit the phone, and take 200% text", async ({ page }) => {
      test.slow();
      const size = () => page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      await openGame(page, `#/game/${DECISION}`);
      for (const [name, shown] of [
        [/^(Chains|チェーン)$/, ".legend"],
        [/^(Hint|ヒント)$/, ".mark.best"],
      ]) {
        await page.getByRole("button", { name }).click();
        await expect(page.locator(shown)).toBeVisible();
        await expectAccessible(page);
        expect(await size()).toEqual([width, height]);
      }
      await draw(page, GREEDY_END);
      for (const [route, shown] of Object.entries(SCREENS)) {
        await page.goto("about:blank");
        await openRoute(page, route);
        await expect(page.locator(shown).first()).toBeVisible();
        await expectAccessible(page);
        if (await board(page).count()) expect(await size(), route).toEqual([width, height]);
        await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
        expect((await size())[0], route).toBe(width);
      }
    });
  });
}
