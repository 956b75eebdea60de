// Many finished games, as release 99fd170 stores them.

/**
 * Finished 5x5 games against Hard, each with its lines in another order. Every second one counts as a win, and the
 * others have a puzzle.
 * @param {number} count
 */
export function finishedGames(count) {
  const lines = [];
  for (let y = 0; y <= 10; y++) for (let x = 1 - (y % 2); x <= 10; x += 2) lines.push("abcdefghijk"[x] + (y + 1));
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647);
  return Array.from({ length: count }, (_, number) => {
    for (let last = lines.length - 1; last > 0; last--) {
      const other = random() % (last + 1);
      [lines[last], lines[other]] = [lines[other], lines[last]];
    }
    const copy = { journal: `5x5 ${lines.join(" ")}`, order: number + 1, time: 1790000000000 + number };
    const game = { id: random(), seats: ["さくら,blue,here", "red,hard"], copies: [copy] };
    if (number % 2) Object.assign(copy, { searched: true, missed_win: 40, winning_lines: [lines[40]] });
    else game.win = { against: "hard", helped: false, size: "5x5" };
    return game;
  });
}

/**
 * Stores games under keys of their own, from a page of the site's origin on which the game does not run.
 * @param {import("@playwright/test").Page} page
 * @param {string} site
 * @param {{ id: number }[]} games
 */
export async function storeGames(page, site, games) {
  await page.route(`${site}blank`, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto(`${site}blank`);
  await page.evaluate((json) => {
    for (const game of JSON.parse(json)) localStorage[`dotbox-v2/game/${game.id}`] = JSON.stringify(game);
  }, JSON.stringify(games));
}

/**
 * Waits until all but the latest games are on shelves.
 * @param {import("@playwright/test").Page} page
 */
export const untilShelved = (page) => page.waitForFunction(() => localStorage.length < 100, null, { polling: 500, timeout: 170_000 });

/**
 * How many letters are stored, in keys and texts.
 * @param {import("@playwright/test").Page} page
 */
export const storedLetters = (page) => page.evaluate(() => Object.entries(localStorage).flat().join("").length);
