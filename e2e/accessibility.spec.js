import { WON_GAME, board, button, draw, drawn, line, openGame, openRoute, playOut, scriptComputer } from "./support/board.js";
import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/test.js";

const spoken = (page) => page.getByRole("log").locator("p");
const FINISHED = `#/game/2x2/${WON_GAME.replaceAll(" ", "")}`;
const SCREENS = ["#/game/7x7/b1a2c2b3", FINISHED, "#/new?vs=friend&first=computer", "#/", "#/help", "#/settings", "#/open", "#/more", "#/progress", "#/print?sheet=lesson"];

async function visit(page, route) {
  await page.goto("about:blank");
  await openRoute(page, route);
  await expect(page.locator(route === "#/help" ? "figure" : "h1").first()).toBeVisible();
}

for (const [locale, colorScheme, width, height] of [
  ["en-GB", "light", 320, 568],
  ["ja-JP", "dark", 1280, 800],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, viewport: { width, height }, reducedMotion: "reduce" });

    test("axe finds nothing on any screen", async ({ page }) => {
      for (const route of [...SCREENS, "#/nowhere"]) {
        await visit(page, route);
        await expectAccessible(page);
      }
      await visit(page, SCREENS[0]);
      await page.getByRole("button", { name: /^(Type|入力)$/ }).click();
      await expectAccessible(page);
      await page.getByRole("button", { name: /^(Share|共有)$/ }).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
    });

    test("at 200% text nothing runs off the side", async ({ page }) => {
      for (const route of SCREENS) {
        await visit(page, route);
        await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
        expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(width);
      }
    });
  });
}

test("a whole game is typed, and focus stays put", async ({ page }) => {
  await openGame(page, "#/new?size=2x2&vs=normal");
  await expect(board(page)).toBeFocused();
  await page.keyboard.press("t");
  await playOut(page, async (page, name) => {
    await page.keyboard.type(`${name}\n`);
    await expect(line(page, name)).toHaveAttribute("data-owner");
  });
  await expect(page.getByRole("textbox", { name: "Type a line" })).toBeFocused();
  await expect(spoken(page).nth(-2)).toHaveText(/Score: .* (You win|\w+ wins|It’s a draw)!$/);
});

test("lines have names, each turn is announced once, and keys ask about the position", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=3x3&vs=easy");
  await computer.play("b7 d7 f7 b5 d5 f5 a6 c6 e6 b1");
  await expect(spoken(page).nth(-2)).toHaveText("You drew a6. Bolt’s turn.");
  const turn = "Bolt drew c6, e6, b1 and took 2 boxes.";
  await expect(spoken(page).last()).toHaveText(`${turn} Score: You 0, Bolt 2. Your turn.`);
  await expect(line(page, "g6")).toHaveAccessibleName("g6, down, free, left box has 3 sides");

  for (const [key, answer] of [
    ["s", "Score: You 0, Bolt 2. Your turn."],
    ["l", turn],
    ["b", "1 box is on offer: draw g6."],
    ["c", /^Long chains: 0/],
  ]) {
    await page.keyboard.press(key);
    await expect(spoken(page).last()).toHaveText(answer);
  }
  await page.keyboard.press("ArrowRight");
  await expect(board(page)).toHaveAttribute("aria-activedescendant", "line-c6");
});

test("the menu's choices keep focus as the arrows change them", async ({ page }) => {
  await openRoute(page);
  await page.getByRole("radio", { name: "3×3" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("5×5 boxes, 6×6 dots")).toBeVisible();
  await expect(page.getByRole("radio", { name: "5×5" })).toBeFocused();
});

test("a screen reader's click draws a line", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await page.getByRole("button", { name: /^d3,/ }).dispatchEvent("click");
  await expect(drawn(page)).toHaveCount(2);
});

test("coordinates are shown on request, and a typed mistake is explained", async ({ page }) => {
  await openGame(page, "#/game/3x3/b1");
  await expect(page.locator(".coordinates")).toHaveCount(0);
  await button(page, "Type").click();
  await expect(page.locator(".coordinates")).toHaveText("abcdefg1234567");
  await page.getByRole("textbox").pressSequentially("b1\n");
  await expect(page.locator("#move-answer")).toHaveText("b1 is already drawn.");
  await draw(page, "a2");
});

test("names go on the stamps, as text", async ({ page }) => {
  await page.goto("./#/settings");
  await page.getByLabel("The second player").fill("<img>");
  await openGame(page, "#/game/3x3/b1a2c2b3");
  await expect(page.locator(".board .hanko")).toHaveText("<img>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("letter keys can be turned off", async ({ page }) => {
  await page.goto("./#/settings");
  await page.getByRole("checkbox", { name: /Letter keys/ }).uncheck();
  await openGame(page, "#/game/3x3");
  await page.keyboard.press("m");
  await draw(page, "b1");
});

test("the page follows dark mode, reduced motion and forced colours", async ({ page }) => {
  await openGame(page, "#/game/3x3/b1a2");
  const redLine = page.locator(".fresh .stroke").first();
  await expect(redLine).toHaveCSS("animation-name", "draw");
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect(page.locator("main")).toHaveCSS("background-color", "rgb(34, 37, 43)");
  await expect(redLine).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(page.locator(".to-move")).toHaveCSS("outline-style", "solid");
  await expect(redLine).toHaveCSS("stroke-dasharray", "0.16px, 0.12px");
});
