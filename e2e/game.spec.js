import { WON_GAME, board, button, click, draw, drawn, line, openGame } from "./support/board.js";
import { link, nextCard, openRoute, outlastPauses, playOut, playable, scriptComputer, setCores } from "./support/board.js";
import { startHost } from "./support/host.js";
import { playLines } from "./support/play.js";
import { expect, test } from "./support/test.js";

/** The person opens a 3-chain, and the computer takes its first box. */
const HALFWAY = "b7 d7 f7 b5 d5 f5 a6 c6";

test("a whole game against Hard, from the menu to the rematch", async ({ page }) => {
  await openRoute(page);
  await link(page, "Hard").click();
  await playOut(page);
  await expect(page.locator("[data-box][data-owner]")).toHaveCount(9);
  await expect(page.getByRole("heading", { name: /wins?!/ })).toBeVisible();
  await expect(board(page)).not.toHaveAttribute("data-turn");

  await button(page, "Rematch").click();
  await expect(drawn(page)).toHaveCount(1);
  await expect(drawn(page)).toHaveAttribute("aria-label", /drawn by Radar/);
  await expect(page.locator(".to-move")).toHaveText("You");
});

test("one line closes two boxes and gives one extra line", async ({ page }) => {
  await openGame(page, "#/game/3x3/b7d7b5d5a6e6");
  await draw(page, "c6");
  await expect(page.locator("[data-box][data-owner=first]")).toHaveCount(2);
  await expect(board(page)).toHaveAttribute("data-turn", "first");
  await draw(page, "b1");
  await expect(board(page)).toHaveAttribute("data-turn", "second");
});

test("a first line in a corner passes the turn", async ({ page }) => {
  for (const name of ["b1", "a2", "f7", "g6"]) {
    await openGame(page, "#/new?size=3x3&vs=two");
    await expect(drawn(page)).toHaveCount(0);
    await draw(page, name);
    await expect(board(page)).toHaveAttribute("data-turn", "second");
  }
});

test("a chain is never taken automatically", async ({ page }) => {
  await openGame(page, "#/game/3x3/b7d7f7b5d5f5a6");
  await draw(page, "c6");
  await outlastPauses(page);
  await expect(drawn(page)).toHaveCount(8);
});

for (const [name, interrupt, linesLeft] of [
  ["undo", (page) => button(page, "Undo").click(), 6],
  ["a restart", (page) => button(page, "Restart").click(), 0],
  ["a new size", (page) => page.goto("./#/new?size=5x5"), 0],
]) {
  test(`no stale line lands after ${name} halfway along a chain`, async ({ page }) => {
    const computer = await scriptComputer(page);
    await openGame(page, "#/new?size=3x3&vs=hard");
    await computer.play(HALFWAY);
    await interrupt(page);
    await expect(drawn(page)).toHaveCount(linesLeft);
    await page.evaluate(() => window.asked.pop()?.onmessage(new MessageEvent("message", { data: '{"Chosen":"e6"}' })));
    await outlastPauses(page);
    await expect(drawn(page)).toHaveCount(linesLeft);
  });
}

test("taps and Enter during the computer's turn play nothing and queue nothing", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=3x3&vs=easy");
  await draw(page, "b1");
  await click(page, "d1");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  // Nor does a press that began then.
  await page.mouse.down();
  await computer.play("g6");
  await page.mouse.up();
  await outlastPauses(page);
  await expect(drawn(page)).toHaveCount(2);
});

test("the computer's last turn stays marked", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=3x3&vs=easy");
  await computer.play(`${HALFWAY} e6 b1 g6`);
  await expect(page.locator(".board .recent")).toHaveAttribute("d", /^(M[^M]+){3}$/);
});

for (const [how, kill] of [
  ["throws", () => window.workers[0].dispatchEvent(new ErrorEvent("error"))],
  ["vanishes", () => window.workers[0].terminate()],
]) {
  test(`a worker that ${how} is replaced`, async ({ page }) => {
    await page.addInitScript(() => {
      window.workers = [];
      window.Worker = class extends Worker {
        constructor(...options) {
          super(...options);
          window.workers.push(this);
        }
      };
    });
    await openGame(page, "#/new?size=2x2&vs=hard");
    await draw(page, "b1");
    await expect(drawn(page)).toHaveCount(2);
    await page.evaluate(kill);
    await playOut(page);
    expect(await page.evaluate(() => window.workers.length)).toBeGreaterThan(1);
  });
}

test("a worker that cannot be loaded is reported and tried again", async ({ page, context, errors }) => {
  errors.allow(/Failed to/);
  await context.route("**/worker.js", (route) => route.abort());
  await openGame(page, "#/new?size=3x3&vs=easy");
  await draw(page, "b1");
  await expect(page.getByRole("alert")).toContainText("could not start");
  await context.unroute("**/worker.js");
  await expect(drawn(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("Master is asked nothing while the page is hidden, and answers once it is shown", async ({ page }) => {
  await page.addInitScript(() => {
    window.posted = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.posted++;
      post.call(this, message);
    };
  });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await openGame(page, "#/new?size=5x5&vs=master");
  await setHidden(true);
  await draw(page, "b1");
  await outlastPauses(page);
  expect(await page.evaluate(() => window.posted)).toBe(0);
  await setHidden(false);
  await expect(drawn(page)).toHaveCount(2);
});

test("sounds from before the first touch do not pile up, and sound can be turned off", async ({ page }) => {
  await page.addInitScript(() => {
    window.played = 0;
    AudioBufferSourceNode.prototype.start = () => window.played++;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  });
  const played = async () => (await outlastPauses(page), page.evaluate(() => window.played));
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=3x3&vs=easy&first=computer");
  await computer.reply("b1");
  await expect(drawn(page)).toHaveCount(1);
  expect(await played()).toBe(0);
  const free = await playable(page).evaluateAll((lines) => lines.map((line) => line.dataset.line));
  await draw(page, free[0]);
  expect(await played()).toBe(1);
  await button(page, "Sound").click();
  await computer.play(free.at(-1));
  expect(await played()).toBe(1);
});

test("sounds that the browser holds up are dropped", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { played: 0, heldUp: [] });
    AudioBufferSourceNode.prototype.start = () => window.played++;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
    AudioContext.prototype.resume = () => new Promise((resolve) => window.heldUp.push(resolve));
  });
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1 d1 f1");
  await outlastPauses(page);
  expect(await page.evaluate(() => window.heldUp.map((resolve) => resolve()).length)).toBe(3);
  await outlastPauses(page);
  expect(await page.evaluate(() => window.played)).toBe(0);
});

test("the page's policy refuses a request to another origin", async ({ page, errors }) => {
  errors.allow(/Content Security Policy/);
  const other = await startHost();
  await openRoute(page);
  const violated = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(url, { mode: "no-cors" }).then(() => resolve("nothing"), () => {});
      }),
    other.url,
  );
  other.close();
  expect([violated, other.requests]).toEqual(["connect-src", []]);
});

test("a game that is restarted by mistake can be brought back", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await button(page, "Restart").click();
  await button(page, "Bring it back").click();
  await expect(drawn(page)).toHaveAttribute("data-line", "b1");
  await expect(board(page)).toBeFocused();
});

test("a malformed route names the cause and leaves the game as it was", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await page.goto("./#/game/3x3/a2a2");
  await expect(page.getByRole("alert")).toContainText("Move 2: a2 is already drawn.");
  await page.reload();
  await expect(drawn(page)).toHaveAttribute("data-line", "b1");
});

test("the menu keeps the game, and so do other routes and the back button", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  await page.keyboard.press("m");
  await expect(nextCard(page)).toBeVisible();
  await page.goBack();
  await expect(line(page, "b1")).toHaveAttribute("data-owner", "first");
  await page.goto("./#/new?size=7x7");
  await page.goto("./#/game/5x5/b1a2c2");
  await expect(drawn(page)).toHaveCount(3);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: /Resume/ }).click();
  await expect(drawn(page)).toHaveAttribute("data-line", "b1");
});

test("a win counts once, and one with an undo is counted apart", async ({ page }) => {
  const computer = await scriptComputer(page);
  await openGame(page, "#/new?size=2x2&vs=easy");
  await computer.play(WON_GAME);
  await page.keyboard.press("u");
  await computer.play("d5");
  await page.keyboard.press("u");
  await button(page, "Restart").click();
  await computer.play("b1 d1");
  await button(page, "Undo").click();
  await computer.play(WON_GAME);
  await button(page, "Menu").click();
  await expect(page.locator(".signpost").first()).toHaveText("Easy1 win+ 1 with help");
});

test("any size can be chosen, and a draw is a result", async ({ page }) => {
  await openRoute(page);
  await page.getByText("Other", { exact: true }).click();
  await page.getByLabel("Across").selectOption("2");
  await page.getByLabel("Down").selectOption("2");
  await expect(page.getByText("2×2 boxes, 3×3 dots")).toBeVisible();
  await link(page, "Two players").click();
  await draw(page, "b1 d1 a2 e2 b3 d3 b5 c2 d5 a4 e4 c4");
  await expect(board(page)).toHaveAttribute("data-result", "draw");
  await expect(page.getByRole("heading", { name: "It’s a draw!" })).toBeVisible();
  await button(page, "Rematch").click();
  await expect(page.locator(".to-move")).toHaveText("Red");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the page is Japanese until it is switched, and remembers that", async ({ page }) => {
    await page.goto("./#/help");
    await expect(page.getByRole("heading", { name: "ダブルクロス（2マス残し）" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await button(page, "メニュー").click();
    await button(page, "English").click();
    await expect(button(page, "日本語")).toBeFocused();
    await page.reload();
    await page.getByRole("link", { name: "How to play" }).click();
    await expect(page.getByRole("heading", { name: "The double-cross" })).toBeVisible();
    await expect(page.locator("figure")).toHaveCount(8);
  });
});

test("on two cores Master and the review have a helper, which ends with its screen", async ({ page }) => {
  await setCores(page, 2);
  const workers = () => page.workers().length;
  await openGame(page, "#/new?size=4x4&vs=master");
  await playLines(page, 3);
  await expect.poll(workers).toBe(2);
  await page.goto("./#/");
  await expect.poll(workers).toBe(1);
  await page.goto("./#/review/5x5/j1i10a4f5j9a8g2h5g4a10?line=0");
  await expect(page.locator(".graph .unknown")).toHaveAttribute("d", "");
  await expect.poll(workers).toBe(2);
});
