import puppeteer from "puppeteer-core";

/** Firefox, driven by Puppeteer. */
export async function openFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.DOTBOX_FIREFOX });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    mouse: page.mouse,
    close: () => browser.close(),
  };
}
