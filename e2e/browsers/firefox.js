import puppeteer from "puppeteer-core";

/** Firefox, driven by Puppeteer. */
export async function openFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.DOTBOX_FIREFOX });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    mouse: page.mouse,
    async touch([first, ...rest]) {
      await page.touchscreen.touchStart(first.x, first.y);
      for (const { x, y } of rest) await page.touchscreen.touchMove(x, y);
      await page.touchscreen.touchEnd();
    },
    close: () => browser.close(),
  };
}
