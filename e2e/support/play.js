// Plays through a small interface that Playwright, Puppeteer and WebDriver can all offer:
// `evaluate(function, argument)` and `mouse.click(x, y)`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { centreOfLine, readBoard } from "./in-page.js";

const PATIENCE_MS = 60_000;

/** Waits for `probe` to return something truthy, and returns that. */
export async function until(what, probe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export function boardWhen(page, what, accept = () => true) {
  return until(what, async () => {
    const board = await page.evaluate(readBoard);
    return board && accept(board) && board;
  });
}

/** Waits until the first player is to move or the game is over. */
export const myTurn = (page) => boardWhen(page, "the first player's turn", (board) => board.turn !== "second");

/** Draws up to `count` lines for the first player against the computer, and returns the board after its reply. */
export async function playLines(page, count = Infinity) {
  let board = await myTurn(page);
  for (let drawn = 0; drawn < count && !board.result; drawn++) {
    const line = plainChoice(board);
    const { x, y } = await page.evaluate(centreOfLine, line);
    const countLines = ({ lines }) => Object.values(lines).filter(Boolean).length;
    const before = countLines(board);
    await page.mouse.click(x, y);
    await boardWhen(page, `${line} to be drawn`, (now) => countLines(now) > before);
    board = await myTurn(page);
  }
  return board;
}

/** Takes a box, or else draws a safe line, or else any: enough for a game of the usual length. */
function plainChoice({ lines, boxes }) {
  const free = Object.keys(lines).filter((line) => !lines[line]);
  const sidesDrawn = (line) => neighbours(line).filter((box) => box in boxes).map((box) => countSides(box, lines));
  const takes = (line) => sidesDrawn(line).includes(3);
  const isSafe = (line) => sidesDrawn(line).every((sides) => sides < 2);
  return free.find(takes) ?? free.find(isSafe) ?? free[0];
}

function neighbours(name) {
  const [column, row] = [name.charCodeAt(0), Number(name.slice(1))];
  const at = (right, up) => String.fromCharCode(column + right) + (row + up);
  return [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)];
}

const countSides = (box, lines) => neighbours(box).filter((line) => lines[line]).length;

/** Checks that the boxes, the lines and the result agree. */
export function assertConsistent({ turn, result, lines, boxes }) {
  for (const [box, owner] of Object.entries(boxes)) {
    assert.equal(Boolean(owner), countSides(box, lines) === 4, `${box} is taken exactly when it has four sides`);
    const isHandicap = neighbours(box).every((line) => lines[line] === "none");
    assert.ok(!owner || isHandicap || neighbours(box).some((line) => lines[line] === owner), `${box}'s owner drew one of its sides`);
  }
  const score = (player) => Object.values(boxes).filter((owner) => owner === player).length;
  const over = Object.values(lines).every(Boolean);
  const [leader, next] = ["first", "second", "third", "fourth"].sort((one, other) => score(other) - score(one));
  assert.equal(result, over ? (score(leader) > score(next) ? leader : "draw") : "");
  assert.equal(Boolean(turn), !over, "there is a turn exactly while the game goes on");
}
