// The pages that search engines and chat apps read.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { HtmlValidate } from "html-validate";
import { expectAccessible } from "./support/axe.js";
import { board, button, draw, drawn, nextCard, openGame, openRoute } from "./support/board.js";
import { SITE } from "./support/host.js";
import { test as servedTest } from "./support/rooms.js";
import { expect, test } from "./support/test.js";

const LISTED = ["", "ja/", "guide/", "ja/guide/"];
const PAGES = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith(".html")).map((file) => file.replaceAll(path.sep, "/"));
const languageOf = (file) => (file.startsWith("ja/") ? "ja" : "en");
const openGraph = (page, name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");

test("every page is valid HTML", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  expect(PAGES).toHaveLength(10);
  for (const file of PAGES) {
    const html = readFileSync(path.join(SITE, file), "utf8");
    // Only one of the two homes is ever in the document.
    const { results } = await validator.validateString(html.replace(/<template.*<\/template>/s, ""), file);
    expect(results.flatMap(({ messages }) => messages.map(({ message, selector }) => `${selector}: ${message}`)), file).toEqual([]);
    expect(html, file).not.toMatch(/%[A-Z_]{3,}%/);
  }
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("each page has its own words and language, a picture, and links that lead somewhere", async ({ page }) => {
    const words = new Set();
    for (const file of PAGES) {
      await page.goto(`./${file.replace("index.html", "")}`);
      await expect(page.locator("html")).toHaveAttribute("lang", languageOf(file));
      await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
      words.add(await page.title()).add(await page.locator("meta[name=description]").getAttribute("content"));
      expect(await openGraph(page, "title")).toBe(await page.title());
      const picture = await (await page.request.get(new URL(await openGraph(page, "image"), page.url()).href)).body();
      expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);

      const addresses = await page.locator("a[href], link[href]").evaluateAll((links) => links.map((link) => link.href));
      for (const address of new Set(addresses)) {
        const { hash } = new URL(address);
        expect((await page.request.get(address)).status(), `${file}: ${address}`).toBe(200);
        if (hash && !hash.startsWith("#/")) await expect(page.locator(hash)).toHaveCount(1);
      }
    }
    expect(words.size).toBe(2 * PAGES.length);
  });

  test("the home and the guide can be read, name each other's languages, and have structured data", async ({ page, baseURL }) => {
    for (const folder of LISTED) {
      await page.goto(`./${folder}`);
      const text = await page.locator("body").innerText();
      expect(text).toMatch(languageOf(folder) === "ja" ? /点と点を線でつないで/ : /You join dots to close boxes/);
      expect(text).not.toMatch(/Loading|よみこみ中/);
      const versions = await page.locator("link[hreflang]").evaluateAll((links) => links.map((link) => [link.hreflang, link.href]));
      const inEnglish = folder.replace("ja/", "");
      expect(Object.fromEntries(versions)).toEqual({ en: baseURL + inEnglish, ja: `${baseURL}ja/${inEnglish}`, "x-default": baseURL + inEnglish });
      const data = JSON.parse(await page.locator("script[type='application/ld+json']").evaluate((script) => script.text));
      expect(data).toMatchObject({ "@context": "https://schema.org", inLanguage: languageOf(folder) });
      expect(data.name ?? data.headline).toBeTruthy();
    }
  });
});

for (const [folder, help] of [["guide/", "./#/help"], ["ja/guide/", "./ja/#/help"]]) {
  test(`${folder} has the words of the game's help, and each of its routes opens`, async ({ page }) => {
    const sections = async () => (await page.locator("section").allTextContents()).toSorted();
    await page.goto(`./${folder}`);
    await expectAccessible(page);
    const guide = await sections();
    const routes = await page.locator("a[href*='#/']").evaluateAll((links) => links.map((link) => [link.href, link.matches("figure *")]));
    expect(routes.filter(([, isFigure]) => isFigure)).toHaveLength(await page.locator(".diagram").count());

    await page.goto(help);
    await expect.poll(sections).toEqual(guide);
    for (const [address, isFigure] of routes) {
      await page.goto("about:blank");
      await page.goto(address);
      await expect(page.locator(isFigure ? "[data-ready]" : ".shelves, [data-sheet]")).toBeVisible();
      await expect(page.getByRole("alert")).toBeEmpty();
      await expect(page.locator("html")).toHaveAttribute("lang", languageOf(folder));
    }
  });
}

test("the Japanese home plays in Japanese whatever the browser's language, until that is switched", async ({ page, baseURL }) => {
  await openRoute(page, "ja/");
  await nextCard(page).click();
  await draw(page, await page.locator("[data-ready] [data-line]").first().getAttribute("data-line"));
  await expect(drawn(page)).toHaveCount(2);
  await button(page, "共有").click();
  await expect(page.getByRole("textbox", { name: "リンク" })).toHaveValue(new RegExp(`^${baseURL}#/game/`));
  await openRoute(page, "ja/");
  await button(page, "English").click();
  await expect(button(page, "Sound")).toBeVisible();
  await page.reload();
  await expect(button(page, "Sound")).toBeVisible();
});

test.describe("a Japanese sender", () => {
  test.use({ locale: "ja-JP" });

  test("a turn previews as an invitation in Japanese, and opens in the friend's own language", async ({ page, browser, baseURL }) => {
    await openGame(page, "#/new?size=3x3&vs=friend");
    await draw(page, "b1");
    await page.locator(".notes .primary").click();
    const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
    expect(link).toMatch(new RegExp(`^${baseURL}ja/turn/\\?openExternalBrowser=1#/friend/\\w+$`));
    expect(await (await page.request.get(link)).text()).toContain('og:title" content="ドット＆ボックス、あなたの番だよ"');

    for (const address of [link, link.replace("#", "%23")]) {
      const friend = await browser.newPage({ serviceWorkers: "block", locale: "en-GB" });
      await friend.goto(address);
      await expect(board(friend)).toHaveAttribute("data-ready");
      await expect(friend).toHaveURL(new RegExp(`^${baseURL}#/play/`));
      await expect(button(friend, "Menu")).toBeVisible();
      await friend.close();
    }
    await page.goto("./#/open");
    await page.getByRole("textbox").fill(link);
    await page.locator(".primary").click();
    await expect(drawn(page)).toHaveCount(1);
  });
});

servedTest("an invitation that is loaded unseen takes no seat", async ({ page, visitor }) => {
  await openGame(page, "#/live/new?size=3x3");
  await button(page, "Invite").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const preview = await visitor("about:blank");
  await preview.addInitScript(() => Object.defineProperty(document, "hidden", { get: () => !window.name }));
  await preview.goto(link, { waitUntil: "networkidle" });
  await expect(preview).toHaveTitle(/invited/);
  await expect(page.getByRole("dialog")).toBeVisible();

  await preview.evaluate(() => setTimeout(() => ((window.name = "seen"), document.dispatchEvent(new Event("visibilitychange")))));
  await expect(board(preview)).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

servedTest("given its public address, the server adds canonical links and a sitemap", async ({ request, servers, server }) => {
  const top = "https://dots.example/play/";
  const { url } = await servers.serve(["--data", path.join(servers.folder, "public"), "--public-url", top]);
  const text = async (address) => (await request.get(address)).text();
  expect([...(await text(`${url}sitemap.xml`)).matchAll(/<loc>(.*?)</g)].map((match) => match[1])).toEqual(LISTED.map((folder) => top + folder));
  expect(await text(`${url}robots.txt`)).toContain(`Sitemap: ${top}sitemap.xml`);
  for (const file of PAGES) {
    const [folder, html] = [file.replace("index.html", ""), await text(url + file)];
    expect(html).toContain(`og:image" content="${top}${languageOf(file) === "ja" ? "ja/" : ""}preview.png"`);
    expect(html.match(/rel="canonical" href="(.*?)"/)?.[1]).toBe(LISTED.includes(folder) ? top + folder : undefined);
    expect(html.includes('content="noindex"')).toBe(!LISTED.includes(folder));
  }
  expect((await request.get(`${server.url}sitemap.xml`)).status()).toBe(404);
});
