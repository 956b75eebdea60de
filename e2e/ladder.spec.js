import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe.js";
import { CARELESS_GAME, WON_GAME, board, button, draw, drawn, hinted, line, link, nextCard } from "./support/board.js";
import { openGame, openRoute, outlastPauses, playOut, scriptComputer } from "./support/board.js";
import { expect, test } from "./support/test.js";

const note = (page) => page.locator(".note p");
const heading = (page) => page.getByRole("heading", { level: 1 });

async function expectProgress(page) {
  await page.goto("./#/rivals");
  await expect(page.locator(".step.won")).toHaveCount(2);
  for (const rival of [/^Chick.*Stars: 2 of 3.*1 win/, /^Mouse.*Stars: 2 of 3.*1 win/]) await expect(link(page, rival)).toBeVisible();
  const flagged = await link(page, /next to play/).locator(".label span").first().textContent();
  await page.goto("./#/");
  await expect(nextCard(page)).toContainText(flagged);
  await page.goto("./#/lessons");
  await expect(link(page, /Safe lines.*done/)).toBeVisible();
}

async function followHints(page) {
  const [hint, next] = [button(page, "Hint").and(page.locator(":not([aria-disabled])")), button(page, "Next")];
  for (;;) {
    await expect(hint.or(page.locator(".note.good"))).toBeVisible();
    if (await page.getByText("Lesson done!").count()) return;
    if (await next.count()) await next.click();
    await hint.click();
    await expect(note(page)).toContainText("Draw ★");
    await draw(page, await hinted(page));
  }
}

test("two rungs are climbed, losses lead to a lesson, and all of it outlives a restart and an export", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openRoute(page);
  await expect(nextCard(page)).toHaveAttribute("href", /^#\/new\?.*rung=1$/);
  await openGame(page, "#/new?size=2x2");
  for (const next of ["Mouse", "Rabbit"]) {
    await computer.play(WON_GAME);
    await button(page, `Next: ${next}`).click();
    await expect(heading(page)).toHaveText(`${next} 2×2`);
  }
  for (let lost = 0; lost < 3; lost++) {
    await page.goto("./#/new?size=2x2&rung=3");
    await expect(drawn(page)).toHaveCount(0);
    await computer.play(CARELESS_GAME);
  }
  await expect(page.locator(".status")).toContainText("This lesson would help: Find the safe line.");
  await button(page, "Lesson").click();
  await expect(heading(page)).toHaveText("Safe lines");
  await followHints(page);

  await page.goto("about:blank");
  await expectProgress(page);
  await page.goto("./#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export to a file").click()]);
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase everything").click();
  await expect(page.getByRole("alert")).toContainText("erased");
  const buffer = await readFile(await download.path());
  await page.getByLabel("Import a file").setInputFiles({ name: "data.json", mimeType: "", buffer });
  await expect(page.getByRole("alert")).toContainText("was imported");
  await expectProgress(page);

  await page.goto("./#/history");
  await page.locator(".card").first().click();
  await expect(note(page)).toContainText("gave away a box");
  await button(page, "Try a puzzle").click();
  await expect(page).toHaveURL(/#\/puzzles\/safe_line$/);
});

test("a win is celebrated at once with reduced motion, and a tap puts the celebration away", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const [computer, finale] = [await scriptComputer(page), page.locator(".finale")];
  await openGame(page, "#/new?size=2x2&rung=1");
  await expect(page.locator(".speech")).toHaveText("Peep! Will you play with me?");
  await computer.play(WON_GAME);
  await expect(page.locator(".score .rival-face")).toHaveClass(/dismayed/);
  await expect(finale).toContainText(/What a rout!.*Stars: 2 of 3\..*Next: Mouse/);
  expect(await finale.evaluate((card) => card.getAnimations({ subtree: true }).length)).toBe(0);
  await expect(page.getByRole("log")).toContainText("You climb the stairs. Mouse is next.");
  await expectAccessible(page);
  await outlastPauses(page);
  await finale.click();
  await expect(finale).toHaveCount(0);
  await expect(page.locator(".tools .label")).toHaveText(["Share"]);
});

test("my progress names the commonest mistake, and one tap drills it", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=2x2&rung=1");
  await computer.play(CARELESS_GAME);
  await button(page, "Menu").click();
  await link(page, "My progress").click();
  await expect(page.getByRole("heading", { name: "On 2×2 you play like Chick" })).toBeVisible();
  await expect(page.getByText(/you found a safe line in \d of \d chances/).first()).toBeVisible();
  await expectAccessible(page);
  await link(page, "Practise it").click();
  await expect(heading(page)).toHaveText("From your game");
});

test("an unknown rung is told the range", async ({ page }) => {
  await page.goto("./#/new?rung=99");
  await expect(page.getByRole("alert")).toContainText(/“99” is not a rung.* from 1 to \d\d\./);
});

test("the warning holds a third side back until it is drawn again", async ({ page }) => {
  await page.goto("./#/rivals");
  await page.getByRole("checkbox", { name: /Warn me/ }).check();
  await expectAccessible(page);
  await openGame(page, "#/game/3x3/b1a2");
  await line(page, "c2").click();
  await expect(note(page)).toContainText("Careful!");
  await expect(drawn(page)).toHaveCount(2);
  await outlastPauses(page);
  await line(page, "c2").click();
  await expect(drawn(page)).toHaveCount(3);
});

test("the network is fetched after the first line, and gives a hint at once", async ({ page, host }) => {
  await openGame(page, "#/new?size=5x5&vs=master");
  expect(host.requests.filter((file) => file.endsWith(".net"))).toEqual([]);
  await draw(page, "b1");
  await expect(drawn(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(note(page)).toContainText(/☆.*This is a guess, not proven\./);
  await expect(page.getByRole("alert")).toBeEmpty();
});

for (const [fault, answer] of Object.entries({ missing: { status: 404 }, damaged: { body: "dotboxN2" } })) {
  test(`with its network ${fault}, Master says so and plays on`, async ({ page, context, errors }) => {
    errors.allow(/404/);
    await context.route("**/dotbox.net", (route) => route.fulfill(answer));
    await openGame(page, "#/new?size=3x2&vs=master");
    await draw(page, "b1");
    await expect(page.getByRole("alert")).toContainText("could not load its trained network");
    await playOut(page);
    await expect(board(page)).toHaveAttribute("data-result");
  });
}

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("furigana stands over every kanji, and a screen reader gets each word once", async ({ page }) => {
    await openRoute(page);
    await button(page, "ふりがな").click();
    await expect(button(page, "ふりがな")).toHaveAttribute("aria-pressed", "true");
    for (const route of ["#/", "#/new?size=5x5&vs=master", "#/lessons/double-cross", "#/help", "#/rivals"]) {
      await openRoute(page, route);
      await expect(page.locator("rt").first()).toBeVisible();
      const bare = () =>
        page.locator("main").evaluate((main) => {
          const copy = main.cloneNode(true);
          copy.querySelectorAll("ruby, svg, #spoken").forEach((element) => element.remove());
          return copy.textContent.match(/\p{Script=Han}+/gu);
        });
      await expect.poll(bare, route).toBeNull();
    }
    await openRoute(page);
    await expect(page.getByRole("link", { name: "達人", exact: true })).toBeAttached();
    await expect(page.locator("rt", { hasText: "たつじん" }).first()).toBeVisible();
  });
});
