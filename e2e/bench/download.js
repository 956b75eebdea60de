// How much is fetched.

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** The gzipped kilobytes of files in a folder, each counted once. */
export function kilobytes(folder, files) {
  const sizes = [...new Set(files)].map((file) => gzipSync(readFileSync(path.join(folder, file)), { level: 9 }).length);
  return sizes.reduce((sum, bytes) => sum + bytes, 0) / 1000;
}

/** What a first visit to `#/new` fetches until a line can be drawn, and what it then fetches unasked. */
export async function firstDownload(page, host) {
  await page.goto(`${host.url}#/new`);
  await page.locator("[data-ready]").waitFor();
  await page.waitForTimeout(1000);
  return kilobytes(host.folder, host.requests);
}
