import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };

/**
 * Playwright's `test` with a host of its own, so that `page.goto("./#/new")` opens the site.
 * A test fails on any uncaught error, console error (panics and CSP violations among them) or request to another
 * origin. One that provokes errors names them: `errors.allow(/pattern/)`.
 */
export const test = base.extend({
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  errors: [
    async ({ context, baseURL }, use) => {
      const [seen, allowed] = [[], []];
      context.on("weberror", (event) => seen.push(String(event.error())));
      context.on("console", (message) => message.type() === "error" && seen.push(message.text()));
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(baseURL) && !/^(blob|data):/.test(url)) seen.push(`request outside the site: ${url}`);
      });
      await use({ allow: (pattern) => allowed.push(pattern) });
      expect(seen.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});
