// The time from asking for the page until a frame shows what was wanted.

/** 1.6 Mbit/s, with round trips of 150 ms. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** In the page: notes when the first frame that has a visible match for the selector has been drawn. */
function watchFor(selector) {
  window.shownAt = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = () => resolve(performance.now());
    const isStyled = () => getComputedStyle(document.documentElement).getPropertyValue("--paper");
    const look = () => (document.querySelector(selector)?.checkVisibility() && isStyled() ? port1.postMessage(0) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

async function firstVisit(page, host, fragment, selector) {
  host.gzips = true;
  await page.addInitScript(watchFor, selector);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(host.url + fragment, { waitUntil: "domcontentloaded" });
  return page.evaluate(() => window.shownAt);
}

export const untilHome = (page, host) => firstVisit(page, host, "", ".menu");
export const untilFirstLine = (page, host) => firstVisit(page, host, "#/new", "[data-ready]");
