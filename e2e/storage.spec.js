import { readFile } from "node:fs/promises";
import { WON_GAME, button, draw, drawn, line, openGame, openRoute, outlastPauses, playOut, scriptComputer } from "./support/board.js";
import { finishedGames, storeGames, storedLetters, untilShelved } from "./support/stored.js";
import { expect, test } from "./support/test.js";

const easyWins = (page) => page.locator(".signpost .alone").first();

for (const [fault, breakStorage] of [
  ["throws", () => Object.defineProperty(window, "localStorage", { get: () => undefined.denied })],
  ["is full", () => (Storage.prototype.setItem = () => undefined.full)],
]) {
  test(`a whole game is played when storage ${fault}`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await openGame(page, "#/new?size=2x2&vs=easy");
    await expect(page.getByRole("alert")).toContainText("not saving");
    await playOut(page);
  });
}

for (const [text, message] of [
  ["{rubbish", "could not be read"],
  ['{"version":99,"wins":"many"}', "newer version"],
]) {
  test(`stored ${text} is kept aside, and a whole game is played`, async ({ page }) => {
    await page.addInitScript((text) => (localStorage.dotbox ??= text), text);
    await openGame(page, "#/new?size=2x2&vs=easy");
    await expect(page.getByRole("alert")).toContainText(message);
    await playOut(page);
    await page.reload();
    await expect(drawn(page)).toHaveCount(12);
    expect(await page.evaluate(() => localStorage.dotbox)).toBe(text);
  });
}

test("a reload after any line resumes the game", async ({ page }) => {
  await openGame(page, "#/new?size=2x2&vs=two");
  for (const [index, name] of WON_GAME.split(" ").entries()) {
    await draw(page, name);
    await page.reload();
    await expect(drawn(page)).toHaveCount(index + 1);
  }
});

test("the settings are remembered", async ({ page }) => {
  await openRoute(page);
  await page.getByRole("radio", { name: "7×7" }).check();
  await button(page, "Sound").click();
  await page.reload();
  await expect(page.getByRole("radio", { name: "7×7" })).toBeChecked();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
});

test("two tabs lose no wins", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  await Promise.all(
    tabs.map(async (tab) => {
      const computer = await scriptComputer(tab);
      await openGame(tab, "#/new?size=2x2&vs=easy");
      await computer.play(WON_GAME);
      await button(tab, "Menu").click();
    }),
  );
  for (const tab of tabs) await expect(easyWins(tab)).toHaveText("2 wins");
  await page.reload();
  await expect(easyWins(page)).toHaveText("2 wins");
});

test("data is exported, erased and imported", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=2x2&vs=easy");
  await computer.play(WON_GAME);
  await page.goto("./#/settings");
  await page.getByLabel("You (blue)").fill("さくら");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export to a file").click()]);
  const buffer = await readFile(await download.path());

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase everything").click();
  await expect(page.getByLabel("You (blue)")).toHaveValue("");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  const pick = (buffer) => page.getByLabel("Import a file").setInputFiles({ name: "data.json", mimeType: "", buffer });
  await pick(buffer.subarray(0, 50));
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  await pick(buffer);
  await expect(page.getByLabel("You (blue)")).toHaveValue("さくら");
  await button(page, "Menu").click();
  await expect(easyWins(page)).toHaveText("1 win");
});

test("version 1 is carried over, and a removed game can be restored after a reload", async ({ page }) => {
  const old = await readFile(new URL("../crates/app/tests/fixtures/stored-v1.json", import.meta.url), "utf8");
  await page.addInitScript((text) => (localStorage.dotbox ??= text), old.replace('"ja"', '"en"'));
  await openRoute(page);
  for (const size of ["5×5", "3×3"]) await page.getByRole("button", { name: new RegExp(`^Remove the game.*${size}`) }).click();
  await page.reload();
  await page.getByText("Removed games: 2").click();
  await button(page, "Restore").last().click();
  await expect(drawn(page)).toHaveCount(2);
});

test("persistent storage is asked for once there is something to lose, and the settings give the answer", async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => true));
  await page.goto("./#/settings");
  await expect(page.getByText("The browser has not promised")).toBeVisible();
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await page.goto("./#/settings");
  await expect(page.getByText("The browser has promised")).toBeVisible();
});

test("Back and a reload return to the same place in a list", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./#/puzzles");
  await page.getByRole("radio", { name: "5×5" }).check();
  const chip = page.locator(".chip").last();
  await chip.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(300);
  await chip.click();
  await expect(page.locator(".note")).toBeVisible();
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(page.getByRole("radio", { name: "5×5" })).toBeChecked();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
  }
});

test("two tabs that draw in one game at the same moment both keep their copy", async ({ page, context }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await expect(page).toHaveURL(/#\/play\//);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(drawn(other)).toHaveCount(1);

  // A busy tab hears of no write, so neither sees the other's line before it has stored its own.
  const drawAt = ([name, moment]) => {
    while (Date.now() < moment);
    document.querySelector(`[data-line="${name}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return Object.values(localStorage).join().match(/3x3 [^"]*/g);
  };
  const moment = Date.now() + 3000;
  const written = await Promise.all([page.evaluate(drawAt, ["a2", moment]), other.evaluate(drawAt, ["g6", moment])]);
  expect(written).toEqual([["3x3 b1 a2"], ["3x3 b1 g6"]]);

  for (const [tab, name] of [[page, "a2"], [other, "g6"]]) {
    await tab.waitForFunction(() => Object.values(localStorage).join().match(/3x3 b1 \w+/g).length === 2);
    await outlastPauses(tab);
    await tab.reload();
    await expect(line(tab, name)).toHaveAttribute("data-owner");
    await expect(drawn(tab)).toHaveCount(2);
  }
});

test("10,000 finished games are all kept, in less room than Safari gives", async ({ page, baseURL }) => {
  test.slow();
  await storeGames(page, baseURL, finishedGames(10_000));
  await page.goto("./#/history");
  await untilShelved(page);
  expect((await storedLetters(page)) * 2).toBeLessThan(0.85 * 5 * 1024 * 1024);
  await page.reload();
  await expect(page.locator(".card")).toHaveCount(12);
  await page.goto("./#/settings");
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), button(page, "Export to a file").click({ timeout: 120_000 })]);
  const { games } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect([games.length, games.filter((game) => game.copies[0].missed_win).length]).toEqual([10_000, 5000]);
});

test("full storage is said until a study is removed, and then the game that waited is saved", async ({ page }) => {
  await page.goto("./#/settings");
  const { studies } = JSON.parse(await readFile(new URL("../crates/app/tests/fixtures/stored-v2-optional.json", import.meta.url), "utf8"));
  await page.evaluate((study) => {
    localStorage["dotbox-v2/study/5"] = JSON.stringify({ ...study, padding: "x".repeat(50_000) });
    for (let length = 1 << 22, key = 0; length >= 1; key++) {
      try {
        localStorage[`other-${key}`] = "x".repeat(length);
      } catch {
        length >>= 1;
      }
    }
  }, studies[0]);
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await expect(page).toHaveURL(/#\/play\//);
  const game = page.url();
  await page.goto("./#/studies");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await page.getByRole("button", { name: /^Remove/ }).click();
  await expect(page.getByRole("alert")).not.toContainText("Storage is full");
  await page.goto(game);
  await page.reload();
  await expect(drawn(page)).toHaveCount(1);
});

test("the game on an iPhone's home screen takes Safari's data by the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.standalone = "installed" in sessionStorage));
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await expect(page).toHaveURL(/#\/play\//);
  const game = page.url();
  await page.goto("./#/settings");
  await button(page, "Copy for the home screen").click();
  await expect(page.getByRole("alert")).toContainText("Copied");

  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.installed = "";
  });
  await openRoute(page);
  await page.getByText("Bring them along").click();
  await button(page, "Paste from Safari").click();
  await expect(page.getByRole("alert")).toContainText("is here now");
  await page.goto(game);
  await expect(drawn(page)).toHaveCount(1);
});
