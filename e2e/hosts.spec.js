// Browsers and hosts that get in the way.

import jsQR from "jsqr";
import { board, button, nextCard, draw, openGame } from "./support/board.js";
import { pixels } from "./support/pixels.js";
import { expect, test } from "./support/test.js";

for (const file of ["page.js", "dotbox_web.js", "dotbox_web_bg.wasm", "page.ftl", "style.css"]) {
  test(`a 503 on ${file} is named, and a retry starts the game`, async ({ page, errors }) => {
    errors.allow(/./);
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503, body: "Busy" }));
    await page.goto("./");
    await expect(page.locator("#boot")).toContainText("error 503");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(nextCard(page)).toBeVisible();
  });
}

test("a browser that is too old is told so, and offered no retry", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("./");
  await expect(page.locator("#boot")).toContainText("too old");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a screen whose code does not arrive can be tried again", async ({ page, errors }) => {
  errors.allow(/ERR_FAILED|Failed to fetch/);
  await page.route("**/split_screens.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./#/settings");
  await button(page, "Try again").click();
  await expect(page.getByLabel("You (blue)")).toBeVisible();
});

test("the browser's bars follow the Paper setting", async ({ page }) => {
  const barColour = () =>
    page.evaluate(() => [...document.querySelectorAll("[name=theme-color]")].find(({ media }) => matchMedia(media).matches).content);
  await page.goto("./#/settings");
  for (const [paper, colour] of [["Dark", "#22252b"], ["Automatic", "#fbf7ec"]]) {
    await page.getByRole("radio", { name: paper }).check();
    await expect.poll(barColour).toBe(colour);
  }
});

test("in forced dark mode the dots stand out from the paper, and the QR code can be read", async ({ page, baseURL }) => {
  await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await openGame(page, "#/game/3x3");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const greens = (await pixels(page, await board(page).screenshot())).data.filter((_, at) => at % 4 === 1);
  expect([greens.some((green) => green < 60), greens.some((green) => green > 200)]).toEqual([true, true]);

  await button(page, "Share").click();
  const { data, width, height } = await pixels(page, await page.getByRole("img", { name: /QR/ }).screenshot());
  expect([data[(5 * width + 5) * 4], jsQR(data, width, height).data]).toEqual([255, `${baseURL}#/game/3x3`]);
});

test("texts go on changing after the browser has translated the page", async ({ page }) => {
  await openGame(page, "#/game/3x3/b1a2");
  // Chrome's translation puts elements of its own in place of the text nodes.
  await page.evaluate(() => {
    const nodes = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (nodes.nextNode()) found.push(nodes.currentNode);
    for (const node of found) node.replaceWith(Object.assign(document.createElement("font"), { textContent: "¿?" }));
  });
  await draw(page, "c2");
  await expect(page.locator(".status")).toHaveText("Red’s turn.");
  await draw(page, "b3");
  await expect(page.locator(".red .count")).toHaveText("1 box");
});
