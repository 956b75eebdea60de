import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { boardWhen } from "./play.js";

export const FIRST_LOAD_LIMIT = 250_000;

/** Gzipped bytes by file. */
export function gzipped(folder, files) {
  return new Map(files.map((file) => [file, gzipSync(readFileSync(path.join(folder, file)), { level: 9 }).length]));
}

export const total = (sizes) => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);

/** What a first visit fetches, through the menu, until the player can draw a line. `first` is `me` or `computer`. */
export async function firstLoad(page, host, first) {
  await page.goto(host.url);
  await page.locator("#boot").waitFor({ state: "detached" });
  await page.goto(`${host.url}#/new?size=5x5&vs=hard&first=${first}`);
  const mine = first === "me" ? "first" : "second";
  await boardWhen(page, "the player's turn", ({ turn }) => turn === mine);
  // Whatever the page starts to fetch unasked counts too.
  await page.waitForTimeout(1000);
  return gzipped(host.folder, host.requests);
}
