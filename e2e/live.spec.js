import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import jsQR from "jsqr";
import { expectAccessible } from "./support/axe.js";
import { WON_GAME, board, button, draw, drawn, line, openGame, playable } from "./support/board.js";
import { SITE, startHost } from "./support/host.js";
import { readBoard } from "./support/in-page.js";
import { expectFit } from "./support/layout.js";
import { pixels } from "./support/pixels.js";
import { assertConsistent } from "./support/play.js";
import { test } from "./support/rooms.js";
import { expect } from "./support/test.js";

const ORDER = ["first", "second", "third", "fourth"];
const PHONE = { width: 320, height: 568 };

/** Draws lines such as "b1 a2", each on the page whose turn it is, and waits until every page shows it. */
async function play(pages, names) {
  for (const name of names.split(" ")) {
    await draw(pages[ORDER.indexOf(await board(pages[0]).getAttribute("data-turn"))], name);
    for (const page of pages) await expect(line(page, name)).toHaveAttribute("data-owner");
  }
}

async function expectSameGame(pages, result) {
  for (const page of pages) await expect(board(page)).toHaveAttribute("data-result", result);
  const boards = await Promise.all(pages.map((page) => page.evaluate(readBoard)));
  assertConsistent(boards[0]);
  expect(boards).toEqual(boards.map(() => boards[0]));
}

test("two browsers play a whole game through a reload and a killed server", async ({ page, server, visitor, errors }) => {
  errors.allow(/ERR_CONNECTION|WebSocket/);
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await page.goto("./#/new?size=2x2&vs=two");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Play with friends" }).click();
  await page.getByRole("radio", { name: "Online" }).check();
  await expect(page.getByText("deletes the room after 14 days")).toBeVisible();
  await expectAccessible(page);
  expect(sockets).toEqual([]);
  await button(page, "Open a room").click();
  await button(page, "Invite a friend").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/#\/live\/\w{8}$/);
  const { data, width, height } = await pixels(page, await page.getByRole("img", { name: /QR/ }).screenshot());
  expect(jsQR(data, width, height).data).toBe(link);
  await expectAccessible(page);
  const code = await page.locator(".room-code strong").textContent();
  await page.keyboard.press("Escape");

  const friend = await visitor(`${server.url}#/live`);
  await friend.getByLabel("Room code").fill(code.toLowerCase());
  await friend.keyboard.press("Enter");
  await button(friend, "Name").click();
  await friend.getByLabel("Your nickname").fill("<b>Ken</b>");
  await friend.keyboard.press("Enter");
  await expect(page.locator(".red .name")).toHaveText("<b>Ken</b>");

  const [both, lines] = [[page, friend], WON_GAME.split(" ")];
  await play(both, lines.slice(0, 3).join(" "));
  await friend.reload();
  await play(both, lines.slice(3, 6).join(" "));
  await expectAccessible(page);
  await server.kill();
  await expect(page.locator(".status")).toContainText("Trying again");
  await expect(playable(page)).toHaveCount(0);
  await server.restart();
  await play(both, lines.slice(6).join(" "));
  await expectSameGame(both, "first");

  await button(friend, "Rematch").click();
  await button(page, "Rematch").click();
  await draw(friend, "b1");
  await expect(drawn(page)).toHaveCount(1);
  await button(page, "Menu").click();
  await expect(page.locator(".resume").first()).toContainText("Your turn against <b>Ken</b>");
  await page.getByRole("link", { name: "Past games" }).click();
  await page.getByRole("link", { name: /You win/ }).click();
  await expect(page).toHaveURL(/#\/review\/2x2\//);
});

test("two servers on one Redis share a game", async ({ servers, visitor }) => {
  const store = await servers.redis();
  const [one, other] = [await servers.serve(store), await servers.serve(store)];
  const host = await visitor(`${one.url}#/live/new?size=2x2&clock=10`);
  await expect(board(host)).toBeVisible();
  const guest = await visitor(host.url().replace(one.url, other.url));
  await expect(host.locator(".red .aside")).toHaveText("10:00");
  const name = await host.locator(".red .name").textContent();
  await expect(guest.locator(".footnote")).toContainText(name);
  await button(guest, "Say").click();
  await button(guest, "Hello!").click();
  await expect(host.getByRole("log")).toContainText(`${name}: Hello!`);
  await play([host, guest], WON_GAME);
  await expectSameGame([host, guest], "first");
  await guest.close();
  await expect(host.locator(".red .aside")).toContainText("away");
});

test.describe("on a small phone", () => {
  test.use({ viewport: PHONE });

  test("four play a whole game while a fifth watches, and the board never moves", async ({ page, visitor }) => {
    await openGame(page, "#/live/new?size=2x2&players=4");
    const [pages, place] = [[page], await board(page).boundingBox()];
    await expectFit(page);
    for (const locale of ["ja-JP", "en-GB", "en-GB", "en-GB"]) {
      pages.push(await visitor(page.url(), { viewport: PHONE, locale }));
      await expect(board(pages.at(-1))).toBeVisible();
    }
    await play(pages, "b1 a2 c2 b3 d1");
    await button(pages[3], "Undo").click();
    await expect(button(page, "Allow it")).toBeVisible();
    await expectFit(page);
    await button(page, "Play on").click();
    await button(page, "Say").click();
    await expectFit(page);
    await button(page, "Nice!").click();
    await play(pages, "e2 d3 a4 b5 c4 d5 e4");
    await expectSameGame(pages, "fourth");
    const [, red, green, purple] = await page.locator(".score .name").allTextContents();
    await expect(page.locator(".status")).toHaveText(`1st ${purple}, 2nd You, 2nd ${red}, 4th ${green}`);
    await expect(button(pages[4], "Rematch")).toHaveCount(0);
    for (const phone of pages.slice(0, 2)) await expectFit(phone);
    expect(await board(page).boundingBox()).toEqual(place);
  });
});

test("a static host says that it has no rooms, and offers a game by link", async ({ host, visitor }) => {
  const page = await visitor(`${host.url}#/live/new?size=3x3`);
  await expect(page.getByText("This site has no live rooms.", { exact: false }).first()).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play by link").click();
  await draw(page, "b1");
  await expect(button(page, "Send your turn")).toBeVisible();
});

test("a static site uses a room server elsewhere, which lets in no other", async ({ servers, visitor }) => {
  const folder = path.join(servers.folder, "site");
  cpSync(SITE, folder, { recursive: true });
  const [site, stranger] = [await startHost(folder), await startHost(folder)];
  const rooms = await servers.serve(["--data", path.join(servers.folder, "elsewhere"), "--origin", site.url]);
  // What `--rooms` writes, without building the site again.
  const [origin, index] = [`ws://${new URL(rooms.url).host}`, path.join(folder, "index.html")];
  writeFileSync(index, readFileSync(index, "utf8").replace("connect-src 'self'", `$& ${origin}`));
  writeFileSync(path.join(folder, "server.json"), JSON.stringify({ rooms: `${origin}/live` }));
  await draw(await visitor(`${site.url}#/live/new`), "b1");
  await expect(button(await visitor(`${stranger.url}#/live/new`), "Play by link")).toBeVisible();
  [site, stranger].forEach((host) => host.close());
});

test("links carry the address that the server gives for other devices", async ({ page }) => {
  await page.route("**/server.json", (route) => route.fulfill({ json: { rooms: "live", site: "http://192.0.2.7:8357/" } }));
  await openGame(page, "#/live/new");
  await button(page, "Invite").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`http://192.0.2.7:8357/room/?openExternalBrowser=1${new URL(page.url()).hash}`);
});

test("a link whose # was escaped opens its route", async ({ page }) => {
  await openGame(page, "%23/game/3x3/b1a2");
  await expect(drawn(page)).toHaveCount(2);
});
