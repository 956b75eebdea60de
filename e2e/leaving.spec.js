// Live rooms whose people go, come back, and change browsers.

import { expectAccessible } from "./support/axe.js";
import { board, button, draw, drawn, openGame, playable } from "./support/board.js";
import { expectFit } from "./support/layout.js";
import { test } from "./support/rooms.js";
import { expect } from "./support/test.js";

/** Longer than a room waits for someone who has gone. */
const WAIT = { timeout: 60_000 };
const status = (page) => page.locator(".status");
const link = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test.use({ viewport: { width: 320, height: 568 } });

test("after a short wait, whoever stays can go on without those who have gone", async ({ server, visitor }) => {
  test.slow();
  const room = async (options, guests) => {
    const host = await visitor(`${server.url}#/live/new?size=3x3${options}`);
    await draw(host, "b1");
    const others = [];
    while (others.length < guests) {
      others.push(await visitor(host.url()));
      await expect(board(others.at(-1))).toBeVisible();
    }
    return [host, ...others];
  };
  const [three, leaver, third] = await room("&players=3", 2);
  await leaver.close();
  const [timed, shy] = await room("&clock=1", 1);
  await shy.close();
  const [two, quitter] = await room("", 1);
  await draw(quitter, "d1");
  await quitter.close();
  await draw(two, "f1");

  await button(three, "Let the computer play").click(WAIT);
  await draw(third, await playable(third).first().getAttribute("data-line"));
  await expect(timed.locator(".headline")).toHaveText("The game was called off.", WAIT);
  await expect(button(two, "Call it off")).toBeVisible(WAIT);
  await expectAccessible(two);
  await button(two, "Claim the win").click();
  await expect(board(two)).toHaveAttribute("data-result", "first");
  await expect(status(two)).toContainText("left the game");
});

test("a look from a chat app keeps no seat, and a seat moves by its private link", async ({ page, visitor }) => {
  await openGame(page, "#/live/new?size=3x3");
  await button(page, "Invite").click();
  const invitation = await link(page);
  expect(invitation).toContain("/room/?openExternalBrowser=1#/live/");
  const preview = await visitor(invitation);
  await expect(status(page)).toContainText("Everyone is here");
  await preview.close();
  await expect(page.locator(".red .aside")).toHaveText("away");
  const friend = await visitor(invitation);
  await draw(page, "b1");
  await draw(friend, "d1");

  await button(page, "Seats").click();
  await expectFit(page);
  await button(page, "You").click();
  await expectFit(page);
  await button(page, "Move to another device").click();
  await expectAccessible(page);
  const tablet = await visitor(await link(page));
  await draw(tablet, "f1");
  await expect(tablet).toHaveURL(/#\/live\/\w{8}$/);
  await expect(status(page)).toContainText("You are watching");
  await expect(drawn(friend)).toHaveCount(3);
});

test("both bring a game by link to one room, with the turn that was on its way", async ({ page, visitor }) => {
  await openGame(page, "#/new?size=3x3&vs=friend");
  await draw(page, "b1");
  await button(page, "Send your turn").click();
  const friend = await visitor(await link(page));
  await page.keyboard.press("Escape");
  await draw(friend, "d1");
  await button(page, "Play live").click();
  await expect(button(page, "Back to links")).toBeVisible();
  await expectFit(page);
  const stranger = await visitor(page.url());
  await expect(status(stranger)).toContainText("kept for");
  await button(friend, "Play live").click();
  await draw(page, "f1");
  await expect(drawn(friend)).toHaveCount(3);
  await expect(playable(stranger)).toHaveCount(0);
  for (const player of [page, friend]) await expect(player.locator(".blue .name")).toHaveText("You");
});

test("a hidden tab is called, an undo shows what would go, and a rematch reaches the review", async ({ page, visitor }) => {
  const hide = (isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: isHidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
  await openGame(page, "#/live/new?size=2x2&clock=10");
  await draw(page, "b1");
  await page.evaluate(hide, true);
  const friend = await visitor(page.url());
  await expect(page).toHaveTitle(/has come/);
  await page.evaluate(hide, false);
  await expect(page).toHaveTitle(/^Room/);

  await draw(friend, "a2");
  await draw(page, "c2");
  await draw(friend, "b3");
  await friend.evaluate(() => (Date.now = ((now) => () => now() + 3_600_000)(Date.now)));
  await friend.waitForTimeout(1500);
  await expect(friend.locator(".red .aside")).toHaveText(/^9:/);
  await button(page, "Undo").click();
  await expect(status(friend)).toContainText("2 lines and a box");
  await expect(friend.locator(".mark.going")).toHaveCount(2);
  await button(friend, "Allow it").click();
  await expect(drawn(page)).toHaveCount(2);

  await button(friend, "Resign").click();
  await button(friend, "Give up").click();
  await button(friend, "Review").click();
  await button(page, "Rematch").click();
  await expectFit(page);
  await button(friend, "Go to the room").click();
  await button(friend, "Rematch").click();
  await expect(drawn(page)).toHaveCount(0);
});

test("inside a chat app, the page offers no download", async ({ server, visitor }) => {
  const page = await visitor(`${server.url}#/game/3x3/b1a2`, { userAgent: "Mozilla/5.0 (iPhone) Mobile Safari Line/14.0.0" });
  await button(page, "Share").click();
  await page.locator(".notation summary").click();
  await expect(page.getByText("cannot save files")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Save/ })).toHaveCount(0);
});
