import { cp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { chromiumOptions } from "./support/chromium.js";
import { SITE } from "./support/host.js";
import { isKeptOffline } from "./support/in-page.js";
import { assertConsistent, myTurn, playLines, until } from "./support/play.js";
import { expect, test } from "./support/test.js";

// Only the whole browser judges whether a site can be installed.
test.use({ serviceWorkers: "allow", launchOptions: chromiumOptions() });

const releaseOf = (page) => page.locator("html").getAttribute("data-assets");
const cachedReleases = async (page) => (await page.evaluate(() => caches.keys())).map((name) => name.split(" ").at(-1));

async function visit(page, route = "") {
  await page.goto(`./${route}`);
  await until("the offline copy", () => page.evaluate(isKeptOffline));
}

/** A copy of the site as another release, laid out as the site builder would. */
async function nextRelease(folder) {
  await cp(SITE, folder, { recursive: true });
  const [old] = await readdir(path.join(folder, "assets"));
  await rename(path.join(folder, "assets", old), path.join(folder, "assets", "next"));
  const pages = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".html"));
  for (const name of [...pages, "manifest.webmanifest", "sw.js"]) {
    const file = path.join(folder, name);
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "next"));
  }
  return folder;
}

/** Looks for a new release, and returns the state that its service worker ends in. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

test("the site can be installed as an app", async ({ page, context }) => {
  await visit(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the offline copy holds only the worker that this browser runs", async ({ page, host }) => {
  await visit(page);
  const workers = host.requests.filter((file) => /dotbox_worker.*wasm$/.test(file)).map((file) => path.basename(file));
  expect(workers).toEqual(["dotbox_worker_relaxed.wasm"]);
});

test("after one visit to the menu, everything works with no network", async ({ page, context, host, errors }) => {
  // The browser's own look for a new release fails.
  errors.allow(/fetching the script|ERR_FAILED/);
  await visit(page);
  host.down = true;
  await page.close();

  const offline = await context.newPage();
  await offline.goto("./?from=chat#/new?size=3x3&vs=hard");
  const board = await playLines(offline);
  expect(board.result).not.toBe("");
  assertConsistent(board);

  const entries = await readdir(SITE, { recursive: true, withFileTypes: true });
  const notKept = ["sw.js", "server.json", "preview.png", "dotbox_worker_bg.wasm"];
  const files = entries.filter((entry) => entry.isFile() && !notKept.includes(entry.name));
  for (const file of files.map((entry) => path.join(entry.parentPath, entry.name))) {
    const address = path.relative(SITE, file).replaceAll(path.sep, "/");
    const length = await offline.evaluate(async (url) => (await (await fetch(url)).blob()).size, address);
    expect(length, address).toBe((await readFile(file)).length);
  }
  await offline.goto("./ja/guide");
  await offline.locator("figure a").first().click();
  await expect(offline.locator("[data-ready]")).toBeVisible();
  await offline.goto("./turn/%23/print?sheet=puzzles");
  await expect(offline.locator(".problem .qr")).toHaveCount(6);
});

test("a release swapped in mid-game interrupts nothing and is never mixed", async ({ page, host }, testInfo) => {
  await visit(page, "#/new?size=5x5&vs=normal");
  await playLines(page, 2);
  const old = await releaseOf(page);
  await page.evaluate(() => (window.sameDocument = true));

  host.folder = await nextRelease(testInfo.outputPath("next"));
  expect(await update(page)).toBe("activated");

  // The host no longer has this page's files, but the page still gets them, and plays on.
  expect(await page.evaluate(async (url) => (await fetch(url)).ok, `${old}dotbox_worker_relaxed.wasm`)).toBe(true);
  const before = await playLines(page, 2);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);

  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.reload();
  expect(await myTurn(page)).toEqual(before);
  expect(await releaseOf(page)).toBe("assets/next/");
  await playLines(page, 1);
  expect(requested.filter((url) => url.includes(old))).toEqual([]);
  await expect.poll(() => cachedReleases(page)).toEqual(["assets/next/"]);
});

test("an old tab keeps its release while a new tab runs the next", async ({ page, context, host }, testInfo) => {
  await visit(page);
  const old = await releaseOf(page);
  host.folder = await nextRelease(testInfo.outputPath("next"));
  await update(page);

  const newer = await context.newPage();
  await newer.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      window.askedToTidy = true;
    };
  });
  await newer.goto("./");
  await until("the new tab to report in", () => newer.evaluate(() => window.askedToTidy));
  expect(await releaseOf(newer)).toBe("assets/next/");

  await page.bringToFront();
  await page.goto("./#/new?size=3x3&vs=hard");
  await playLines(page, 2);
  expect(await releaseOf(page)).toBe(old);
  expect(await cachedReleases(page)).toEqual([old, "assets/next/"]);
});

test("an invitation opens in the latest release, whichever one is kept offline", async ({ page, host }, testInfo) => {
  await visit(page);
  await page.goto("about:blank");
  host.folder = await nextRelease(testInfo.outputPath("next"));
  await page.goto("./turn/#/game/3x3/b1");
  await expect(page.locator("[data-ready]")).toBeVisible();
  expect(await releaseOf(page)).toBe("assets/next/");
});

test("a release that is only half uploaded is not taken", async ({ page, host, errors }, testInfo) => {
  errors.allow(/addAll|Request failed|404/);
  await visit(page, "#/new?size=3x3&vs=easy");
  const [before, old] = [await playLines(page, 1), await releaseOf(page)];
  host.folder = await nextRelease(testInfo.outputPath("next"));
  await rm(path.join(host.folder, "assets/next/dotbox_worker_relaxed.wasm"));
  expect(await update(page)).toBe("redundant");

  await page.reload();
  expect(await myTurn(page)).toEqual(before);
  expect(await releaseOf(page)).toBe(old);
  await playLines(page, 1);
});

test("a copy that another site has wiped is filled again, and the settings say when it is ready", async ({ page, host, errors }) => {
  errors.allow(/fetching the script/);
  await visit(page, "#/settings");
  await expect(page.getByText("The offline copy is ready")).toBeVisible();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(page.getByText("The offline copy is ready")).toBeVisible();
  host.down = true;
  await page.reload();
  await page.goto("./#/new?size=3x3&vs=hard");
  expect(Object.values((await playLines(page, 1)).lines).filter(Boolean)).toHaveLength(2);
});

test("a host that answers with its front page does not poison the copy", async ({ page, host, errors }, testInfo) => {
  errors.allow(/is not this release's/);
  await visit(page);
  const old = await releaseOf(page);
  host.folder = await nextRelease(testInfo.outputPath("next"));
  host.alias = (file) => (file.endsWith("puzzles.tsv") ? "index.html" : file);
  expect(await update(page)).toBe("redundant");
  await page.reload();
  expect(await releaseOf(page)).toBe(old);

  host.alias = (file) => file;
  await expect.poll(() => update(page)).toBe("activated");
  await expect.poll(() => page.reload().then(() => releaseOf(page))).toBe("assets/next/");
  await page.goto("./#/puzzles");
  await expect(page.locator(".chip").first()).toBeVisible();
});
