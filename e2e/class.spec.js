import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { expectAccessible } from "./support/axe.js";
import { board, button, playable } from "./support/board.js";
import { printed } from "./support/pdf.js";
import { pixels } from "./support/pixels.js";
import { test } from "./support/rooms.js";
import { expect, test as staticTest } from "./support/test.js";

const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { viewport: { width: 360, height: 640 } };

const standings = (page) => page.locator("[data-standing]");
const points = (page) => standings(page).evaluateAll((rows) => rows.map((row) => Number(row.dataset.points)));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

async function openTournament(page, options) {
  await page.setViewportSize(PROJECTOR);
  await page.goto(`./#/class/new?${options}`);
  await expect(page).toHaveURL(/#\/class\/\d{9}$/);
  return page.url().slice(-9);
}

/** Draws whenever the page can, until it shows its award or is closed. */
async function playOn(page) {
  while (!page.isClosed() && !(await page.locator(".award").count().catch(() => 1))) {
    // The board may go between finding a line and clicking it.
    await playable(page).first().click({ timeout: 1000 }).catch(() => {});
  }
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).last().click()]);
  return readFileSync(await file.path(), "utf8");
}

test("an arena of five goes through a late arrival, a leaver and a killed server", async ({ page, server, visitor, errors }) => {
  test.setTimeout(290_000);
  errors.allow(/ERR_CONNECTION|WebSocket/);
  const pin = await openTournament(page, "size=2x2&minutes=1");
  const { data, width, height } = await pixels(page, await page.getByRole("img", { name: /QR/ }).screenshot());
  const link = jsQR(data, width, height).data;
  expect(link).toBe(`${server.url}#/join/${pin}`);
  const pupils = [];
  for (let count = 0; count < 3; count++) pupils.push(await visitor(link, PHONE));
  await button(page, "More").click();
  await button(page, "Send the link").click();
  const invitation = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(invitation).toBe(`${server.url}class/?openExternalBrowser=1#/join/${pin}`);
  await page.keyboard.press("Escape");
  pupils.push(await visitor(invitation, PHONE));
  await expect(standings(page)).toHaveCount(4);
  await page.locator("[data-start]").click();
  for (const pupil of pupils) await expect(board(pupil)).toBeVisible();
  await expect(page.locator(".tile")).toHaveCount(2);

  const late = await visitor(`${server.url}#/join`, PHONE);
  await late.getByRole("textbox").fill(pin);
  await button(late, "Join").click();
  await expect(standings(page)).toHaveCount(5);
  await pupils[0].reload();
  await expect(board(pupils[0])).toBeVisible();
  await server.kill();
  await server.restart();

  const [leaver, stayers] = [pupils.pop(), [...pupils, late]];
  await expect(page.getByText("cannot be reached")).toHaveCount(0);
  await leaver.reload();
  await expect(board(leaver)).toBeVisible();
  await leaver.close();
  await Promise.all(stayers.map(playOn));

  await expect(page.locator(".podium li").first()).toBeVisible();
  const [, ...rows] = (await download(page, "Save results (CSV)")).trim().split("\r\n");
  const column = (index) => rows.map((row) => Number(row.split(",")[index]));
  expect(column(2)).toEqual(await points(page));
  await button(page, "Print").click();
  await page.getByLabel("Certificates for").selectOption("Everyone");
  await page.reload();
  await expect(page.locator("[data-sheet=standings] td:nth-child(3)")).toHaveText(column(2).map(String));
  expect(await printed(page, "Letter")).toEqual({ pages: Array(6).fill(expect.stringContaining("ournament")), inMargin: [] });
  await page.goBack();
  await button(page, "More").click();
  const games = (await download(page, "Save games (PGN)")).match(/^\[Event /gm).length;
  expect(sum(column(3)) + sum(column(8))).toBe(2 * games);
  await button(page, "Review a game").last().click();
  await page.locator("dialog .row").last().click();
  await expect(page).toHaveURL(/#\/review\//);
});

test("a Swiss is played across two servers", async ({ servers, visitor }) => {
  const store = await servers.redis();
  const both = [await servers.serve(store), await servers.serve(store)];
  const host = await visitor(`${both[0].url}#/class/new?size=2x2&rounds=2`, { viewport: PROJECTOR });
  await expect(host).toHaveURL(/#\/class\/\d{9}$/);
  const pupils = [];
  for (const index of [0, 1, 1, 0]) pupils.push(await visitor(`${both[index].url}#/join/${host.url().slice(-9)}`, PHONE));
  await expect(standings(host)).toHaveCount(4);
  await host.locator("[data-start]").click();
  await Promise.all(pupils.map(playOn));
  await expect(host.getByText("Buchholz")).toBeVisible();
  expect(sum(await points(host))).toBe(8);
  await expectAccessible(pupils[0]);
  await button(pupils[0], "See my games").click();
  await expect(pupils[0].locator("a[href^='#/review']")).toHaveCount(2);
});

test("two strangers meet, and one of them is called from a puzzle", async ({ page, server, visitor }) => {
  await page.goto("./#/meet?size=2x2");
  await expect(page.getByText("Nobody else is waiting")).toBeVisible();
  await expectAccessible(page);
  const name = await page.locator(".own-name strong").textContent();
  await button(page, "Solve a puzzle").click();
  await expect(board(page)).toBeVisible();
  const other = await visitor(`${server.url}#/meet`, PHONE);
  await button(page, "Play").click();
  await expect(page).toHaveURL(/#\/live\/\w{8}$/);
  await expect(other).toHaveURL(page.url());
  await expect(other.locator(".scores")).toContainText(name);
  await expect(button(other, "Name")).toHaveCount(0);
});

for (const [locale, tongue] of [["en-GB", "en"], ["ja-JP", "ja"]]) {
  test(`forty names can be read on a projector, in ${locale}`, async ({ server, visitor }, info) => {
    const host = await visitor(`${server.url}#/class/new`, { locale, viewport: PROJECTOR });
    await expect(host).toHaveURL(/#\/class\/\d{9}$/);
    const joinForty = ([pin, tongue]) => {
      window.sockets = Array.from({ length: 40 }, (_, index) => {
        const socket = new WebSocket(`ws://${location.host}/live?for=tournament`);
        const join = { protocol: 1, secret: String(index).padStart(32, "0"), pin, newcomer: { rung: 1, tongue } };
        socket.onopen = () => socket.send(JSON.stringify({ join }));
        socket.onmessage = ({ data }) => (socket.room = JSON.parse(data).member?.view.room);
        return Object.assign(socket, { secret: join.secret });
      });
    };
    await host.evaluate(joinForty, [host.url().slice(-9), tongue]);
    const unreadable = (names) => {
      const list = names[0].closest("ol").getBoundingClientRect();
      const isInView = ({ right, bottom }) => right <= list.right && bottom <= Math.min(list.bottom, innerHeight);
      const isLarge = (name) => parseFloat(getComputedStyle(name).fontSize) >= 20;
      const isWhole = (name) => name.scrollWidth <= name.clientWidth;
      return names.filter((it) => !(isInView(it.getBoundingClientRect()) && isLarge(it) && isWhole(it))).map((it) => it.textContent);
    };
    const resignOne = () => {
      const [{ secret, room: code }, socket] = [window.sockets.find((it) => it.room), new WebSocket(`ws://${location.host}/live`)];
      const messages = [{ join: { protocol: 1, revision: 2, secret, name: "", code } }, { do: { id: 1, step: 0, command: "resign" } }];
      socket.onopen = () => messages.forEach((message) => socket.send(JSON.stringify(message)));
    };
    for (const [stage, tiles] of [["lobby", 0], ["games", 20], ["points", 19]]) {
      if (stage === "games") await host.locator("[data-start]").click();
      if (stage === "points") await host.evaluate(resignOne);
      await expect(host.locator(".tile")).toHaveCount(tiles);
      await expect(standings(host)).toHaveCount(40);
      await host.screenshot({ path: info.outputPath(`${stage}.png`) });
      expect(await host.locator("[data-standing] .who").evaluateAll(unreadable)).toEqual([]);
    }
    await expectAccessible(host);

    await host.evaluate(() => (location.hash = `#/print?sheet=results&class=${location.hash.split("/").at(-1)}`));
    await expect(host.locator("[data-sheet=standings]")).toHaveCount(2);
    for (const sheet of await host.locator("[data-sheet=standings]").all()) {
      expect(await sheet.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    }
  });
}

test("the host renames a pupil, puts them on a new device, sends a lesson and deletes it all", async ({ page, server, visitor }) => {
  const link = `${server.url}#/join/${await openTournament(page, "size=3x3")}`;
  const first = await visitor(link, PHONE);
  await standings(page).getByRole("button").click();
  await page.getByRole("textbox").fill("<b>Aiko");
  await page.keyboard.press("Enter");
  await expect(first.locator(".own-name strong")).toHaveText("<b>Aiko");

  const second = await visitor(link, PHONE);
  await standings(page).nth(1).getByRole("button").click();
  await page.getByRole("combobox").selectOption({ label: "<b>Aiko" });
  await expect(second.locator(".own-name strong")).toHaveText("<b>Aiko");
  await expect(first.getByText("taken out of this tournament")).toBeVisible();

  await button(page, "More").click();
  await button(page, "Lesson or puzzle").click();
  await page.getByRole("combobox").selectOption({ index: 3 });
  await expect(second.getByText("Your teacher is told")).toBeVisible();
  await expect(page.getByRole("heading", { name: "0 of 1 have finished" })).toBeVisible();

  await button(page, "More").click();
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  for (const it of [page, second]) await expect(it.getByText("There is no such tournament")).toBeVisible();
});

staticTest("a site without a server says so", async ({ page }) => {
  for (const route of ["class/new", "meet"]) {
    await page.goto(`./#/${route}`);
    await expect(page.getByText("This site has no server")).toBeVisible();
  }
});
