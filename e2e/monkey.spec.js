// Random taps, keys, reloads and route changes. MONKEY_SEED and MONKEY_STEPS choose another run.

import { openRoute, started } from "./support/board.js";
import { readBoard } from "./support/in-page.js";
import { assertConsistent, myTurn, playLines } from "./support/play.js";
import { expect, test } from "./support/test.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 10_000);
const SCREEN = { width: 390, height: 700 };
const CONTROLS = "button, a[href], input, label, select, summary, textarea";
const KEYS = [
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space ".repeat(5).trim().split(" "),
  ..."Tab Shift+Tab Escape Backspace Home End PageUp PageDown m s l c t u b a 1 2 ?".split(" "),
];
const ROUTES = `
  / /help /settings /open /history /lessons /puzzles /analysis /analysis/3x3/b1a2c2 /new /new?size=3x3&vs=easy
  /new?size=2x2&vs=two /new?size=4x3&vs=normal&first=computer /new?size=5x5&vs=hard /new?size=7x7&vs=hard&first=computer
  /new?size=3x3&vs=master /game/3x3/b7d7b5d5a6e6 /game/1x1/b1a2c2 /review/2x2/b1d1a2e2a4e4b5d5c2b3d3c4
  /rivals /studies /study/0 /new?size=2x2&rung=2 /lessons/close-a-box /puzzles/next /puzzles/today /puzzles/1 /new?size=2x2&vs=friend
  /print /print?sheet=puzzles /print/3x3/b1a2 /more /live /live/new /new?size=3x3&players=4&red=easy /new?size=3x3&vs=easy&handicap=2&quick=border
  /game/3x3/b1b1 /game/11x11 /new?vs=nobody /friend/abc /play/0 /lessons/none /%E0%A4 /<b>`
  .trim()
  .split(/\s+/);

/** A generator of numbers from 0 up to 1 (Park and Miller's). */
function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

/** The centre of one of the visible matches, scrolled into view. */
function aim([selector, share]) {
  const visible = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const target = visible[Math.floor(share * visible.length)];
  target?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = target?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test.use({ viewport: SCREEN, hasTouch: true, permissions: ["clipboard-write"] });

test(`${STEPS} random actions end with no error and a consistent game`, async ({ page }) => {
  test.setTimeout(180_000 + STEPS * 200);
  const random = seeded(SEED);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const tapAt = ({ x, y }) => (random() < 0.5 ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  const anywhere = () => ({ x: random() * SCREEN.width, y: random() * SCREEN.height });
  const tapOn = async (selector) => tapAt((await page.evaluate(aim, [selector, random()])) ?? anywhere());
  const actions = [
    [400, () => tapOn("[data-line]:not([data-owner])")],
    [130, () => tapOn(CONTROLS)],
    [100, () => tapAt(anywhere())],
    [330, () => page.keyboard.press(pick(KEYS))],
    [32, () => page.evaluate((route) => (location.hash = route), pick(ROUTES))],
    [8, () => page.reload().then(() => started(page))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  page.on("dialog", (dialog) => dialog.accept());
  page.on("filechooser", () => {});
  await openRoute(page);

  const boardsSeen = new Set();
  for (let step = 1; step <= STEPS; step++) {
    await pick(actions)();
    const board = step % 5 === 0 && (await page.evaluate(readBoard));
    if (!board) continue;
    assertConsistent(board);
    boardsSeen.add(JSON.stringify(board));
  }
  // A page that had stopped answering would also show no error.
  expect(boardsSeen.size).toBeGreaterThan(STEPS / 100);

  await page.goto("./#/new?size=3x3&vs=normal");
  const halfway = await playLines(page, 3);
  await page.reload();
  expect(await myTurn(page)).toEqual(halfway);
  const end = await playLines(page);
  expect(end.result).not.toBe("");
  assertConsistent(end);
});
