import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe.js";
import { button, draw, drawn, line, openGame, outlastPauses } from "./support/board.js";
import { expect, test } from "./support/test.js";

const DECISION = "3x3/b1d1f1b3d3f3b7d7f7g6g4d5b5a2c2";
const REVIEW = `#/review/${DECISION}e2g2a4c4e4f5e6c6a6`;
const moves = (page) => page.getByRole("listbox", { name: "Moves" });
const current = (page) => page.getByRole("option", { selected: true });

async function answer(page, tool, text) {
  await button(page, tool).click();
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await button(page, "OK").click();
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1280, height: 800 },
]) {
  test(`a variation is drawn, noted, walked, saved, and comes back from PGN, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openGame(page, REVIEW);
    await expect(page.locator(".mark.best")).toBeVisible();
    await button(page, "Whole game").click();
    await draw(page, "g2");
    await expect(button(page, "Back to the game")).toBeVisible();
    if (viewport.width < 1000) await button(page, "Moves").click();
    await answer(page, "Note", "<i>Keeps</i> control");
    await expect(current(page)).toHaveAccessibleName(/^g2, turn 15, Blue, variation, <i>Keeps<\/i> control$/);
    await expectAccessible(page);

    await moves(page).press("ArrowUp");
    await expect(current(page)).toHaveAccessibleName(/^e2, .*changes the result/);
    await page.keyboard.press("ArrowLeft");
    await expect(current(page)).toHaveText("c2");
    await expect(moves(page)).toHaveAttribute("aria-activedescendant", await current(page).getAttribute("id"));
    await expect(current(page)).toBeInViewport();

    await answer(page, "Save", "Greed");
    await expect(page).toHaveURL(/#\/study\/\d+/);
    await page.goto("./#/studies");
    await expect(page.getByRole("link", { name: /Greed/ })).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save these as one PGN file").click()]);
    await page.goto("./#/open");
    await page.getByLabel("Choose a file").setInputFiles({ name: "a.pgn", mimeType: "", buffer: await readFile(await download.path()) });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Greed");
    await expect(page.locator(".move-note")).toHaveText("<i>Keeps</i> control");
  });
}

test("in a set-up a line that is rubbed out and drawn again changes nothing, and a position can be pasted", async ({ page }) => {
  const owners = () => page.locator("[data-owner]").evaluateAll((all) => all.map(({ dataset }) => Object.values(dataset).join()));
  await openGame(page, `#/analysis/${DECISION}`);
  const before = await owners();
  await button(page, "Set up").click();
  await line(page, "f7").click();
  await expect(drawn(page)).toHaveCount(14);
  await outlastPauses(page);
  await line(page, "f7").click();
  await expect.poll(owners).toEqual(before);

  await answer(page, "Paste", "2x2 b1,a2,c2,b3 2 3-0");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("adds up to 3");
  await page.getByRole("dialog").getByRole("textbox").fill("2x2 b1,a2,c2,b3 2 1-0");
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-turn="second"] [data-box="b2"]')).toHaveAttribute("data-owner", "first");
  await button(page, "Undo").click();
  await expect.poll(owners).toEqual(before);
});

test("the best few lines can be read on 7x7 on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, "#/analysis/7x7/b1");
  await expect(page.getByLabel(/looks good \(a guess\)/)).toHaveCount(3);
  const pixels = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  expect(await page.locator(".mark.guess text").first().evaluate(pixels)).toBeGreaterThan(12);
});

test("a file of many games is a list, and Back returns to it", async ({ page }) => {
  await page.goto("./#/open");
  const buffer = Buffer.from("3x3 b1 a2\n5x5 d5\n".repeat(20));
  await page.getByLabel("Choose a file").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer });
  await page.getByRole("link", { name: /^2\. / }).click();
  await expect(page).toHaveURL(/#\/review\/5x5\/d5/);
  await page.goBack();
  await button(page, "Show more").click();
  await expect(page.locator(".card")).toHaveCount(24);
  await expectAccessible(page);
});

test("a note that is being typed survives a reload and Back", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./#/help");
  await openGame(page, "#/analysis/3x3/b1a2");
  await button(page, "Note").click();
  const field = page.getByRole("dialog").getByRole("textbox");
  await field.pressSequentially("Half a");
  await page.reload();
  await expect(field).toHaveValue("Half a");
  await field.fill("Half a thought");
  await page.goBack();
  await expect(field).toBeHidden();
  await page.goForward();
  await expect(field).toHaveValue("Half a thought");
  await button(page, "OK").click();
  await expect(page.locator(".move-note")).toHaveText("Half a thought");
});
