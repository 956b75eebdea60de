// Playing on the page, through the attributes that the board promises.

import { expect } from "./test.js";

/** A 2x2 game that the first player wins 4 to 0, with the last four lines. */
export const WON_GAME = "b1 d1 a2 e2 a4 e4 b5 c2 b3 d3 c4 d5";

/** A 2x2 game in which the first player draws third sides early, and loses. */
export const CARELESS_GAME = "b1 a2 c2 b3 d1 e2 d3 a4 b5 c4 e4 d5";

export const board = (page) => page.locator("[data-turn], [data-result]");
export const line = (page, name) => page.locator(`[data-line="${name}"]`);
export const drawn = (page) => page.locator("[data-line][data-owner]");
export const playable = (page) => page.locator("[data-ready] [data-line]:not([data-owner])");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const link = (page, name) => page.getByRole("link", { name });
/** The home's card, which starts a game against the next rival. */
export const nextCard = (page) => page.locator("a[data-next]");

/** Waits until the game's code runs. Until then a first visit's home only notes its taps, and stores nothing. */
export const started = (page) => page.locator("#boot").waitFor({ state: "detached" });

/** Opens the game, on its home unless a route is given. */
export async function openRoute(page, route = "") {
  await page.goto(`./${route}`);
  await started(page);
}

/** Opens a route and waits for its board. */
export async function openGame(page, route) {
  await page.goto(`./${route}`);
  await expect(board(page)).toBeVisible();
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks a line's midpoint, whether or not it can be drawn. */
export async function click(page, name) {
  const { x, y } = await centre(line(page, name));
  await page.mouse.click(x, y);
}

const lastDrawn = new WeakMap();

/** Clicks a line once it can be drawn. The same line twice running, as after an undo, must not be a double tap. */
async function drawLine(page, name) {
  if (lastDrawn.get(page) === name) await outlastPauses(page);
  lastDrawn.set(page, name);
  await line(page, name).and(playable(page)).click();
}

/** Clicks lines such as "b1 a2", each once it can be drawn. */
export async function draw(page, names) {
  for (const name of names.split(" ")) {
    await drawLine(page, name);
    await expect(line(page, name)).toHaveAttribute("data-owner");
  }
}

/** Draws the first free line each turn, by `choose`, until the game ends. */
export async function playOut(page, choose = draw) {
  const next = playable(page).first();
  for (;;) {
    await expect(next.or(page.locator("[data-result]"))).toBeAttached();
    if (await page.locator("[data-result]").count()) return;
    await choose(page, await next.getAttribute("data-line"));
  }
}

/** Holds back the computer's answers until told, so that a test decides what it draws. The coach still answers. */
export async function scriptComputer(page) {
  await page.addInitScript(() => {
    window.asked = [];
    const RealWorker = Worker;
    window.Worker = class {
      constructor(...options) {
        this.options = options;
      }
      postMessage(request) {
        if (request.includes("Choose")) return void (window.asked = [this]);
        this.real ??= Object.assign(new RealWorker(...this.options), { onmessage: (event) => this.onmessage?.(event) });
        this.real.postMessage(request);
      }
      terminate() {
        window.asked = [];
        this.real?.terminate();
      }
    };
  });
  const reply = async (name) => {
    await page.waitForFunction((name) => {
      const worker = window.asked.pop();
      worker?.onmessage(new MessageEvent("message", { data: JSON.stringify({ Chosen: name }) }));
      return worker;
    }, name);
  };
  /** Plays lines for whoever is to move. */
  const play = async (names) => {
    for (const name of names.split(" ")) {
      await ((await playable(page).count()) ? drawLine(page, name) : reply(name));
      await expect(line(page, name)).toHaveAttribute("data-owner");
    }
  };
  return { reply, play };
}

/** Waits until every timer of up to a second that the page has set so far has fired. */
export const outlastPauses = (page) => page.evaluate(() => new Promise((done) => setTimeout(done, 1000)));

/** The name of the line that a hint has starred. */
export const hinted = (page) => page.locator("[data-line]").and(page.getByLabel(/, (a best|a winning|the hardest) line/)).getAttribute("data-line");

/** The number of workers goes by it. */
export const setCores = (page, value) => page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), value);
