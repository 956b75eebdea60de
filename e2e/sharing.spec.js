import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import { board, button, draw, drawn, line, openGame } from "./support/board.js";
import { pixels } from "./support/pixels.js";
import { expect, test } from "./support/test.js";

async function turnLink(page) {
  await button(page, "Send your turn").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return link;
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

test("two browsers play a whole game by link", async ({ page, browser }) => {
  const friend = await browser.newPage({ serviceWorkers: "block", locale: "en-GB" });
  await page.goto("./#/settings");
  await page.getByLabel("You (blue)").fill("<b>Aiko</b>");
  await openGame(page, "#/new?size=2x2&vs=friend");

  const links = [];
  for (const [index, turn] of ["b1", "d1", "a2", "e2", "b3", "d3", "b5", "c2 d5", "a4", "e4", "c4"].entries()) {
    const [sender, receiver] = index % 2 ? [friend, page] : [page, friend];
    await draw(sender, turn);
    links.push(await turnLink(sender));
    await receiver.goto(`${links.at(-1)}).`);
  }
  await expect(board(friend)).toHaveAttribute("data-result", "draw");
  await expect(friend.locator(".red .name")).toHaveText("<b>Aiko</b>");

  for (const [link, message] of [
    [links[0], "old link"],
    [links[1], "your own link"],
    [links[10], "already opened"],
    [links[10].slice(0, -3).replace(/turn\/[^#]*/, ""), "cut short"],
  ]) {
    await friend.goto(link);
    await expect(friend.getByRole("alert")).toContainText(message);
    await expect(drawn(friend)).toHaveCount(12);
  }
  await friend.close();
});

test("a link is copied, handed to the share sheet, and shown as a QR code", async ({ page, context, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data.url)));
  await openGame(page, "#/game/3x3/b1a2");
  await button(page, "Share").click();
  const link = `${baseURL}#/game/3x3/b1a2`;

  await button(page, "Copy link").click();
  await expect(page.getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await button(page, "Send…").click();
  expect(await page.evaluate(() => window.shared)).toBe(link);
  const { data, width, height } = await pixels(page, await page.getByRole("img", { name: /QR/ }).screenshot());
  expect(jsQR(data, width, height).data).toBe(link);

  await button(page, "Close").click();
  await expect(button(page, "Share")).toBeFocused();
});

test("the share sheet gets a game's picture with its link, if it takes files", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => window.takesFiles;
    navigator.share = async ({ url, files }) => (window.shared = [new URL(url).hash, files?.[0].type]);
  });
  await openGame(page, "#/game/3x3/b1a2");
  await button(page, "Share").click();
  await expect(page.locator(".game-picture")).toHaveAttribute("src");
  for (const [takesFiles, type] of [[true, "image/png"], [false, undefined]]) {
    await page.evaluate((takesFiles) => (window.takesFiles = takesFiles), takesFiles);
    await button(page, "Send…").press("Enter");
    expect(await page.evaluate(() => window.shared)).toEqual(["#/game/3x3/b1a2", type]);
  }
});

test("when the share sheet refuses, the link is offered for copying", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await openGame(page, "#/game/3x3/b1a2");
  await button(page, "Share").click();
  await button(page, "Send…").click();
  await expect(page.getByRole("status")).toContainText("Copy the link instead");
  await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
});

test("a game is saved as text and as a picture", async ({ page }) => {
  await openGame(page, "#/game/3x3/b1a2c2b3");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("img").first()).toHaveJSProperty("naturalWidth", 816);
  await expect(button(page, "Save text")).toBeHidden();
  await page.getByText("Notation").click();
  expect(String(await downloaded(page, "Save text"))).toBe("3x3 b1 a2 c2 b3\n");
  const { data, width } = await pixels(page, await downloaded(page, "Save picture"));
  const share = (isInk) => data.filter((red, at) => at % 4 === 0 && isInk(red, data[at + 2])).length / width;
  expect(share((red, blue) => blue > red + 100)).toBeGreaterThan(3);
  expect(share((red, blue) => red > blue + 100)).toBeGreaterThan(3);
});

test("a pasted record opens, or is refused with its reason, or has its size asked for", async ({ page }) => {
  await page.goto("./#/open");
  const field = page.getByLabel("Paste a game or a link");
  await field.fill("5x5 b1 a2 b1");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("Move 3: b1 is already drawn.");
  await expect(field).toHaveValue("5x5 b1 a2 b1");

  await field.fill(";b[hdb];r[vce]");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("how large");
  await button(page, "Open at this size").click();
  await expect(line(page, "d5")).toHaveAttribute("data-owner", "first");
  await expect(line(page, "i6")).toHaveAttribute("data-owner", "second");
});

test("a file opens in UTF-16 or Shift_JIS, and one over 1 MB is refused", async ({ page }) => {
  const pick = async (buffer) => {
    await page.goto("./#/open");
    await page.getByLabel("Choose a file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  };
  // 対局, then ５×５ ｂ１ ａ２ with full-width spaces
  const shiftJis = Buffer.from("91ce8bc70d0a8254817e8254814082828250814082818251", "hex");
  for (const buffer of [Buffer.from("\ufeff5x5\r\n1. B1, 2. A2", "utf16le"), shiftJis]) {
    await pick(buffer);
    await expect(page).toHaveURL(/#\/game\/5x5\/b1a2\?first=,blue,here&second=,red,here$/);
  }
  await pick(Buffer.alloc(1_000_001, " "));
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
});
