import { execFileSync } from "node:child_process";

const GAMES = 20;
const GAMES_TO_PROVE = 6;
const PUZZLES = 30;
/** A person looks at a position before asking about it. */
const LOOK_MS = 400;

const dotbox = (words, input) => execFileSync(process.env.DOTBOX_BINARY, words.split(" "), { input, encoding: "utf8" });

/** Games of Normal against Normal, each as its lines. */
function sampleGames(size) {
  const rows = dotbox(`match normal normal --size ${size} --games ${GAMES} --nodes 0 --verbose`).split("\n");
  return rows.slice(0, GAMES).map((row) => row.split("\t")[0].split(" ").slice(1));
}

async function openAfresh(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/** The page's clock just after `holds`, which runs in the page, is first true. */
async function timeWhen(page, holds) {
  await page.waitForFunction(holds);
  return page.evaluate(() => performance.now());
}

/** The milliseconds from a click on `target` until `holds`. */
async function timeClick(page, target, holds) {
  await target.waitFor();
  await page.waitForTimeout(LOOK_MS);
  await page.evaluate(() => addEventListener("pointerup", (event) => (window.clicked = event.timeStamp), true));
  await target.click();
  return (await timeWhen(page, holds)) - (await page.evaluate(() => window.clicked));
}

export const isGraphWhole = () => document.querySelector(".graph .unknown")?.getAttribute("d") === "";
export const areLast36Exact = () => parseInt(document.querySelector(".checked")?.textContent.match(/\d+/)) >= 36;

async function openingTimes(page, host, size, query, holds) {
  const times = [];
  for (const lines of sampleGames(size)) {
    await openAfresh(page, `${host.url}#/review/${size}/${lines.join("")}?${query}`);
    times.push(await timeWhen(page, holds));
  }
  return times;
}

/** For each game, the milliseconds from opening its whole review on a fresh page until `holds`. */
export const reviewTimes = (page, host, size, holds) => openingTimes(page, host, size, "line=0", holds);

/** The same until the first player, against Normal, is shown the turning point or another tip. */
export const tipTimes = (page, host, size) =>
  openingTimes(page, host, size, "first=,blue,here&second=,red,normal", () => document.querySelector(".tip .note:is(.good, .bad)"));

/** In the page: gives it the number of cores in its address, and notes when each count of exact lines is first shown. */
function noteProgress() {
  const cores = Number(new URLSearchParams(location.search).get("cores"));
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  window.reached = [];
  const note = () => {
    const count = parseInt(document.querySelector(".checked")?.textContent.match(/\d+/));
    while (window.reached.length < count) window.reached.push(performance.now());
  };
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
}

/** For each game, the milliseconds that one worker and two take to prove as many lines as both reach. */
export async function provingTimes(page, host, size) {
  const times = [];
  await page.addInitScript(noteProgress);
  for (const lines of sampleGames(size).slice(0, GAMES_TO_PROVE)) {
    const reached = [];
    for (const cores of [1, 2]) {
      await openAfresh(page, `${host.url}?cores=${cores}#/review/${size}/${lines.join("")}?line=0`);
      await page.getByRole("button", { name: "Keep thinking" }).waitFor({ timeout: 300_000 });
      reached.push(await page.evaluate(() => window.reached));
    }
    times.push(reached.map((when) => when[Math.min(...reached.map(({ length }) => length)) - 1]));
  }
  return times;
}

/** The milliseconds until a hint marks its line, before every other line of a game, each on a fresh page. */
export async function hintTimes(page, host, size) {
  const [[lines], times] = [sampleGames(size), []];
  for (let count = 0; count < lines.length; count += 2) {
    await openAfresh(page, `${host.url}#/game/${size}/${lines.slice(0, count).join("")}`);
    times.push(await timeClick(page, page.getByRole("button", { name: "Hint" }), () => document.querySelector(".mark")));
  }
  return times;
}

/** The 32-bit FNV-1a hash of the game's text. */
const puzzleId = (size, lines) => Buffer.from(`${size} ${lines}`).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);

/** In the page: notes that the worker has answered a line. */
function noteAnswers() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    this.addEventListener("message", ({ data }) => (window.isAnswered ||= data.includes('"Answer"')), { once: true });
    post.call(this, request);
  };
}

/** The milliseconds until a right and a wrong first line are answered, in the puzzles with the most free lines. */
export async function puzzleTimes(page, host) {
  const listed = dotbox("puzzles list").trim().split("\n").map((row) => row.split("\t"));
  const free = ([size, lines]) => size.split("x").map(Number).reduce((w, h) => 2 * w * h + w + h) - lines.split(" ").length;
  const times = [];
  await page.addInitScript(noteAnswers);
  for (const [size, lines, winning] of listed.toSorted((a, b) => free(b) - free(a)).slice(0, PUZZLES)) {
    const wins = winning.split(/[ ,]/).map((line) => `[data-line=${line}]`).join();
    for (const lineSelector of [`:is(${wins})`, `[data-line]:not([data-owner], ${wins})`]) {
      await openAfresh(page, `${host.url}#/puzzles/${puzzleId(size, lines)}`);
      times.push(await timeClick(page, page.locator(`[data-ready] ${lineSelector}`).first(), () => window.isAnswered));
    }
  }
  return times;
}

/** For each game, how many of its last lines `dotbox review` makes exact in `time`. */
export function exactLines(size, time) {
  return sampleGames(size).map((lines) => {
    const { moves } = JSON.parse(dotbox(`review - --json --time ${time}`, `${size} ${lines.join(" ")}`));
    return moves.length - 1 - moves.findLastIndex(({ exact }) => !exact);
  });
}
