import { execFileSync } from "node:child_process";

const GAMES = 20;

const dotbox = (words, input) => execFileSync(process.env.DOTBOX_BINARY, words.split(" "), { input, encoding: "utf8" });

/** Games of Normal against Normal, each as its lines. */
function sampleGames(size) {
  const rows = dotbox(`match normal normal --size ${size} --games ${GAMES} --nodes 0 --verbose`).split("\n");
  return rows.slice(0, GAMES).map((row) => row.split("\t")[0].split(" ").slice(1));
}

/** For each game, the milliseconds from opening its review on a fresh page until its last `count` lines are exact. */
export async function reviewTimes(page, host, size, count) {
  const times = [];
  for (const lines of sampleGames(size)) {
    await page.goto("about:blank");
    await page.goto(`${host.url}#/review/${size}/${lines.join("")}`);
    const time = await page.waitForFunction(
      (count) => parseInt(document.querySelector(".checked")?.textContent.match(/\d+/)) >= count && performance.now(),
      count,
    );
    times.push(await time.jsonValue());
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
