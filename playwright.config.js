import { defineConfig } from "@playwright/test";
import { headlessShellOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.js",
  outputDir: "target/e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // A test spends much of its time waiting for the page, so two fit even on two cores.
  workers: 2,
  fullyParallel: true,
  // Generous, because no test measures time: these only end a test that is stuck.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: headlessShellOptions(),
    actionTimeout: 30_000,
    locale: "en-GB",
    screenshot: "only-on-failure",
    // A service worker would hide requests from `page.route`. The offline tests turn it on.
    serviceWorkers: "block",
  },
});
