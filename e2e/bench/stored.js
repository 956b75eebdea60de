// What many finished games cost at a start.

import { finishedGames, storeGames, storedLetters, untilShelved } from "../support/stored.js";

const VISITS = 9;

/**
 * Milliseconds from the start of a visit until the running game has drawn `selector`.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {string} selector
 * @returns {Promise<number>}
 */
async function visit(page, url, selector) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  const drawn = (selector) => !document.querySelector("#boot") && document.querySelector(selector) && performance.now();
  return (await page.waitForFunction(drawn, selector)).jsonValue();
}

/**
 * With the processor throttled four times. The first visit finds the games under keys of their own. The other times are medians.
 * @param {import("@playwright/test").Page} page
 * @param {{ url: string }} host
 * @param {number} count
 */
export async function startTimes(page, host, count) {
  const median = async (route, selector) => {
    const times = [];
    while (times.length < VISITS) times.push(await visit(page, host.url + route, selector));
    return times.sort((a, b) => a - b)[VISITS >> 1];
  };
  await visit(page, host.url, ".menu");
  await storeGames(page, host.url, finishedGames(count));
  // With no games too, this is a player who has been here before.
  await page.evaluate(() => (localStorage["dotbox-v2/settings"] = "{}"));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const first = await visit(page, host.url, ".menu");
  await untilShelved(page);
  const [letters, home] = [await storedLetters(page), await median("", ".menu")];
  if (count === 0) return { home };
  return { letters, first, home, history: await median("#/history", ".card"), puzzles: await median("#/puzzles", ".card") };
}
