// The time before the game's code has arrived.

import { readFileSync } from "node:fs";
import path from "node:path";
import { board, button, draw, drawn, openGame, setCores, started } from "./support/board.js";
import { SITE } from "./support/host.js";
import { expect, test } from "./support/test.js";

/** Holds back a file until the function that is returned is called. */
async function holdBack(pageOrContext, file) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await pageOrContext.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

const holdWasm = (page) => holdBack(page, "dotbox_web_bg.wasm");

/** In the page: the home's elements, attributes and words, without what only marks a place. */
function homeMarkup() {
  const describe = (element) => {
    const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value.trim()}`).filter((it) => it !== "class=");
    const words = element.childElementCount ? "" : element.textContent.trim();
    return [element.localName, ...attributes.sort(), words].join(" ");
  };
  return [...document.querySelectorAll("main .menu *")].map(describe);
}

for (const [locale, language, other] of [["en-GB", "en", "日本語"], ["ja-JP", "ja", "English"], ["fr-FR", "en", "日本語"]]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("the home is there before the wasm, and is the one that the game draws", async ({ page, host }) => {
      const release = await holdWasm(page);
      await page.goto("./");
      await expect(button(page, other)).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("#boot")).toBeHidden();
      const early = await page.evaluate(homeMarkup);
      // Nothing waits for the wasm to be asked for.
      await expect.poll(() => host.requests.join(" ")).toContain(`locales/${language}/page.ftl`);

      release();
      await started(page);
      await expect(page.locator("main")).toHaveCount(1);
      expect(await page.evaluate(homeMarkup)).toEqual(early);
      expect(host.requests).toEqual([...new Set(host.requests)]);
    });
  });
}

test("taps made before the wasm count, in their order", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("./");
  await button(page, "Sound").click();
  await page.locator(".menu .start").click();
  await expect(page.locator("#boot")).toBeVisible();
  release();
  await expect(board(page)).toBeVisible();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
});

test("a link that is followed before the wasm opens, with the home behind it", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("./");
  await page.locator('a[href="#/help"]').click();
  release();
  await expect(page.getByRole("heading", { name: "How to play", level: 1 })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".menu")).toBeVisible();
});

test("a press that the wasm's arrival falls into is still a click", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("./");
  await page.locator(".menu .start").hover();
  await page.mouse.down();
  const arrived = page.waitForResponse("**/dotbox_web_bg.wasm").then((response) => response.finished());
  release();
  await arrived;
  await page.waitForTimeout(2000);
  await page.mouse.up();
  await expect(board(page)).toBeVisible();
});

test("the focus stays where it was when the game takes over", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("./");
  await button(page, "Sound").focus();
  release();
  await started(page);
  await expect(button(page, "Sound")).toBeFocused();
});

test("neither a returning player nor a link to another screen gets the first visit's home", async ({ page, context }) => {
  await context.addInitScript(() => {
    new MutationObserver(() => (window.sawHome ||= Boolean(document.querySelector(".menu")))).observe(document, { childList: true, subtree: true });
  });
  await openGame(page, "#/new?size=3x3&vs=two");
  await draw(page, "b1");
  expect(await page.evaluate(() => window.sawHome)).toBe(false);

  const later = await context.newPage();
  const release = await holdWasm(later);
  await later.goto("./");
  await expect(later.locator("#boot")).toBeVisible();
  expect(await later.evaluate(() => window.sawHome)).toBe(false);
  release();
  await expect(later.locator(".menu")).toBeVisible();
});

test("a lower rung never fetches the network", async ({ page, host }) => {
  await openGame(page, "#/new?size=3x3&vs=hard");
  await draw(page, "b1");
  await expect(drawn(page)).toHaveCount(2);
  expect(host.requests.filter((file) => file.endsWith(".net"))).toEqual([]);
  const weights = readFileSync("crates/engine/network/dotbox.net").subarray(1000, 1100);
  expect(host.requests.filter((file) => readFileSync(path.join(SITE, file)).includes(weights))).toEqual([]);
});

test("Master waits for its network, however slow the line", async ({ page, context }) => {
  const release = await holdBack(context, "dotbox.net");
  await openGame(page, "#/new?size=5x5&vs=master");
  await draw(page, "b1");
  await page.waitForTimeout(6000);
  await expect(drawn(page)).toHaveCount(1);
  release();
  await expect(drawn(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a network that did not arrive is fetched again for the next line, and then no more", async ({ page, context, host, errors }) => {
  errors.allow(/503/);
  // A helper would ask for it too, and this host lets nothing be cached.
  await setCores(page, 1);
  await context.route("**/dotbox.net", (route) => route.fulfill({ status: 503, body: "Busy" }), { times: 1 });
  await openGame(page, "#/new?size=5x5&vs=master");
  for (const count of [2, 4, 6]) {
    await draw(page, await page.locator("[data-ready] [data-line]:not([data-owner])").nth(count * 7).getAttribute("data-line"));
    await expect(page.locator("[data-ready]")).toBeAttached();
    expect(host.requests.filter((file) => file.endsWith(".net"))).toHaveLength(count === 2 ? 0 : 1);
  }
});

test("the game is drawn where it stays, with no word of loading above it", async ({ page }) => {
  await page.addInitScript(() => {
    const note = () => (window.tops ??= []).push(document.querySelector("#boot ~ main")?.offsetTop);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto("./");
  await expect(page.locator("#boot")).toHaveCount(0);
  const tops = await page.evaluate(() => window.tops.filter((top) => top !== undefined));
  expect(new Set(tops)).toEqual(new Set([await page.locator("main").evaluate((main) => main.offsetTop)]));
});

test("the audio device, which is slow to open, is left alone until there is a board", async ({ page }) => {
  await page.addInitScript(() => {
    window.opened = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.opened++;
      }
    };
  });
  await page.goto("./");
  await started(page);
  expect(await page.evaluate(() => window.opened)).toBe(0);
  await page.locator("[data-next]").click();
  await page.waitForFunction(() => window.opened === 1);
});
