// Lighthouse's run for a phone.

import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "../support/chromium.js";

/** The score out of 100 in each category, for a first visit. */
export async function lighthouseScores(address) {
  const { executablePath, args } = chromiumOptions();
  // Chromium does not start as root with its sandbox.
  const browser = await puppeteer.launch({ executablePath, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
  try {
    const { lhr } = await lighthouse(address, { logLevel: "error" }, undefined, await browser.newPage());
    return Object.fromEntries(Object.values(lhr.categories).map(({ title, score }) => [title, 100 * score]));
  } finally {
    await browser.close();
  }
}
