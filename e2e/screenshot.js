// Saves a picture of the site: node e2e/screenshot.js out.png '#/game/3x3/b1a2' [--size 320x568] [--ja] [--dark]
// Each `--click SELECTOR` is clicked first, in order. `--full` takes the whole page.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";
import { startHost } from "./support/host.js";

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "1280x800" },
    click: { type: "string", multiple: true, default: [] },
    ja: flag,
    dark: flag,
    full: flag,
  },
});
const [path = "target/screenshot.png", route = ""] = positionals;
const [width, height] = values.size.split("x").map(Number);

const host = await startHost();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    viewport: { width, height },
    locale: values.ja ? "ja-JP" : "en-GB",
    colorScheme: values.dark ? "dark" : "light",
    serviceWorkers: "block",
  });
  page.on("pageerror", console.error);
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.goto(host.url + route);
  await page.locator("#boot").waitFor({ state: "detached" });
  for (const selector of values.click) await page.locator(selector).first().click({ force: true });
  await page.waitForTimeout(1000);
  await page.screenshot({ path, fullPage: values.full, animations: "disabled" });
} finally {
  await browser.close();
  host.close();
}
