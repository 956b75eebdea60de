// Walks every route on small phones, and double-taps each control. The page's clock stands still between the two taps.
import { readFileSync } from "node:fs";
import { CARELESS_GAME, WON_GAME, openRoute } from "./support/board.js";
import { FOUR_LONG_NAMES } from "./support/layout.js";
import { test } from "./support/rooms.js";
import { expect } from "./support/test.js";

const DECISION = "3x3/b1d1f1b3d3f3b7d7f7g6g4d5b5a2c2";
const STUDY_LINK = readFileSync("crates/app/tests/fixtures/study-link-v1.txt", "utf8").trim();
const LONG_NAMES = "first=Wolfeschlege,blue,here&second=しんのすけしんのすけ,red,here";

/** Each route, and something that shows once it has settled. A second address is refused there, which opens a notice. */
const ROUTES = {
  "#/": ".start",
  "#/ #/nowhere": ".notice",
  "#/play/1": "[data-ready]",
  "#/play/1 #/nowhere": ".notice",
  "#/play/6": ".actions .primary:not([aria-disabled]):is(:has-text('Lesson'), :has-text('レッスン'))",
  "#/play/2": ".headline",
  [`#/game/${DECISION}`]: "[data-ready]",
  [`#/game/2x2/${WON_GAME.replaceAll(" ", "")}?${LONG_NAMES}`]: ".headline",
  [`#/game/3x3/b1?${FOUR_LONG_NAMES}`]: "[data-ready]",
  [`#/game/2x2/${WON_GAME.replaceAll(" ", "")}?${FOUR_LONG_NAMES}`]: ".headline",
  "#/new?size=7x7&vs=friend&first=computer": ".button",
  [`#/review/${DECISION}e2g2a4c4e4f5e6c6a6`]: ".note.bad",
  [`#/analysis/${DECISION}`]: ".footnote",
  [STUDY_LINK]: ".footnote",
  "#/lessons/double-cross": ".note",
  "#/puzzles/today": ".note",
  "#/new?size=3x3&players=4": "[data-ready]",
  "#/live/new?size=3x3&clock=10": ".board",
  "#/live": ".start",
  "#/more": ".start",
  "#/more?players=4": ".start",
  "#/rivals": ".sticker",
  "#/progress": ".primary",
  "#/drill/safe_line": ".note",
  "#/lessons": ".card",
  "#/puzzles": ".chip",
  "#/history": ".card",
  "#/studies": ".card",
  "#/open": "textarea",
  "#/settings": "section",
  "#/help": "figure",
  "#/print?sheet=certificate": "[data-sheet]",
};

const game = (id, journal) => JSON.stringify({ id, seats: ["blue,here", "red,rung2"], copies: [{ journal, order: id }] });
const STORED = {
  "game/1": game(1, "5x5 b1 a2"),
  "game/2": game(2, `2x2 ${WON_GAME}`),
  ...Object.fromEntries([4, 5, 6].map((id) => [`game/${id}`, game(id, `2x2 ${CARELESS_GAME}`)])),
  "study/3": JSON.stringify({ id: 3, tree: STUDY_LINK.split("tree=")[1] }),
};

const PHONES = [
  { locale: "ja-JP", width: 320, height: 568, furigana: true },
  { locale: "en-GB", width: 568, height: 260 },
  { locale: "en-GB", width: 360, height: 640, text: "200%" },
  { locale: "ja-JP", width: 667, height: 331, text: "200%" },
];

/** In the page: stores the games, and offers what the walk needs to know. */
function prepare({ stored, text }) {
  if (location.href === "about:blank") return;
  localStorage.clear();
  for (const [key, value] of Object.entries(stored)) localStorage[`dotbox-v2/${key}`] = value;
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = text ?? ""));
  window.clicked = [];
  addEventListener("click", ({ target }) => target.matches(".shield") || window.clicked.push(target), true);

  const nameOf = (element) => (element.ariaLabel ?? element.closest("label")?.textContent ?? element.textContent).slice(0, 40);
  const all = () =>
    [...document.querySelectorAll("button, a[href], input, select, summary, textarea, [role=option]")].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".tucked"),
    );
  /** Of a long list, the first two stand for the rest. */
  const worked = () => {
    const isListed = (element) => element.matches(".card, .sticker, .chip, .move, .contents *, .boards a, [name=theme]");
    const kept = all().filter((element) => !element.matches(":disabled, select, textarea, [type=text], [type=file], [type=range]"));
    return kept.filter((element) => !isListed(element) || kept.filter((other) => other.className === element.className).indexOf(element) < 2);
  };
  window.aim = (index) => {
    const control = worked()[index];
    if (!control) return null;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    window.clicked = [];
    const isReached = control.contains(document.elementFromPoint(point.x, point.y));
    return { ...point, name: nameOf(control), isReached, repeats: control.matches(".stepper, .move") };
  };
  /** Names that outgrow their place, and on an upright phone the buttons of a game that its notes cut in half. */
  const cut = () => {
    const isOutside = (inner, outer) => {
      const [part, whole] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
      return part.left < whole.left - 1 || part.right > whole.right + 1 || part.bottom > whole.bottom + 1;
    };
    const names = [...document.querySelectorAll(".score .name span")].filter((name) => isOutside(name, name.closest(".score")));
    const buttons = innerHeight > innerWidth && !text ? [...document.querySelectorAll(".game .notes .button")] : [];
    return [...names, ...buttons.filter((button) => isOutside(button, button.closest(".notes")))].map(nameOf);
  };
  window.survey = () => {
    const [html, board] = [document.documentElement, document.querySelector(".board")?.getBoundingClientRect()];
    const isSmall = ({ width, height }) => Math.min(width, height) < 43.5;
    return {
      // A review's tips and its whole game are two screens under one heading.
      screen: `${location.hash.match(/^#\/\w*/)?.[0].replace("game", "play")} ${document.querySelector("h1").textContent} ${Boolean(document.querySelector(".tip"))}`,
      mode: `${html.lang} ${Boolean(document.querySelector("dialog[open]"))}`,
      board: board && [board.x + scrollX, board.y + scrollY, board.width, board.height].map(Math.round),
      small: all().filter((element) => isSmall(element.getBoundingClientRect())).map(nameOf),
      cut: cut(),
      overflow: [html.scrollWidth - innerWidth, board && !text ? html.scrollHeight - innerHeight : 0],
    };
  };
}

for (const { locale, width, height, text, furigana = false } of PHONES) {
  test.describe(`${locale}, ${width}x${height}, ${text ?? "usual"} text`, () => {
    test.use({ locale, viewport: { width, height }, hasTouch: true, reducedMotion: "reduce" });

    test("on every route the board stays put, nothing overflows, and a double tap is one tap", async ({ page }) => {
      test.setTimeout(900_000);
      const stored = { ...STORED, settings: JSON.stringify({ furigana, sound: false }) };
      await page.addInitScript(prepare, { stored, text });
      await page.clock.install();
      page.on("dialog", (dialog) => dialog.dismiss());
      const survey = () => page.evaluate(() => window.survey());
      let fetches = 0;
      page.on("request", (request) => (fetches += request.resourceType() === "fetch"));

      for (const [route, settled] of Object.entries(ROUTES)) {
        const open = async () => {
          await page.clock.resume();
          await page.goto("about:blank");
          const [address, refused] = route.split(" ");
          await openRoute(page, address);
          if (refused) await page.goto(`./${refused}`);
          await page.locator(settled).first().waitFor();
          if (furigana) await page.locator("rt").first().waitFor({ state: "attached" });
          await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
          return survey();
        };
        const first = await open();
        expect.soft(first, route).toMatchObject({ small: [], cut: [], overflow: [0, 0] });

        let index = 0;
        for (let control; (control = await page.evaluate((index) => window.aim(index), index)); index++) {
          const where = `${route.slice(0, 24)}: ${control.name}`;
          expect.soft(control.isReached, `${where} can be reached`).toBe(true);
          fetches = 0;
          for (const pause of [150, 600]) {
            await page.touchscreen.tap(control.x, control.y);
            await expect.poll(() => page.evaluate(() => window.clicked.length), { message: where, intervals: [10] }).toBeGreaterThan(0);
            await page.clock.runFor(pause);
          }
          expect.soft(await page.evaluate(() => window.clicked.length), `${where}: taps that landed`).toBe(control.repeats ? 2 : 1);
          const now = await survey();
          expect.soft(now, where).toMatchObject({ small: [], overflow: [0, 0] });
          if (now.screen === first.screen) expect.soft(now.board, `${where}: the board`).toEqual(first.board);
          // What a tap has sent for may open at any time, over the next control.
          if (fetches > 0 || now.screen !== first.screen || now.mode !== first.mode) await open();
        }
        expect(index, route).toBeGreaterThan(1);
      }
    });
  });
}
