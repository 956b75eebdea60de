/** Touch gestures in Chromium. Each carries its own times, so a busy machine does not stretch a double tap. */
export async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, point, timestamp) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [], timestamp });
  async function tap(point, at = Date.now() / 1000) {
    await touch("touchStart", point, at);
    await touch("touchEnd", null, at + 0.03);
  }
  return {
    tap,
    async doubleTap(first, second = first) {
      const at = Date.now() / 1000;
      await tap(first, at);
      await page.waitForTimeout(120);
      await tap(second, at + 0.15);
    },
    async drag(from, to) {
      await touch("touchStart", from);
      for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
        await touch("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      }
      await touch("touchEnd");
    },
  };
}
