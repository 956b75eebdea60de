import { WON_GAME, board, button, centre, click, drawn, line, openGame } from "./support/board.js";
import { expect, test } from "./support/test.js";

const preview = (page) => page.locator(".preview");

async function expectPreviewOn(page, name) {
  const { x, y } = await centre(line(page, name));
  await expect(preview(page)).not.toHaveAttribute("d", "");
  await expect.poll(() => centre(preview(page))).toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
}

test("hovering previews a line, and right beside a dot nothing happens", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await line(page, "d3").hover();
  await expectPreviewOn(page, "d3");

  const dot = { x: (await centre(line(page, "c2"))).x, y: (await centre(line(page, "d3"))).y };
  await page.mouse.click(dot.x + 14, dot.y + 12);
  await expect(preview(page)).toHaveAttribute("d", "");
  await line(page, "b1").click({ button: "right" });
  await click(page, "f7");
  await expect(drawn(page)).toHaveAttribute("data-line", "f7");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("pressing previews, sliding corrects, lifting draws, and a cancelled touch draws nothing", async ({ page }) => {
    await openGame(page, "#/new?size=3x3&vs=two");
    const browser = await page.context().newCDPSession(page);
    const touch = async (type, ...names) => {
      const touchPoints = await Promise.all(names.map((name) => centre(line(page, name))));
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", "f7");
    await expectPreviewOn(page, "f7");
    await touch("touchCancel");
    await expect(preview(page)).toHaveAttribute("d", "");

    await touch("touchStart", "d7");
    await touch("touchStart", "d7", "d5");
    await touch("touchEnd");

    await touch("touchStart", "b3");
    await touch("touchMove", "e4");
    await expectPreviewOn(page, "e4");
    await expect(drawn(page)).toHaveCount(0);
    await touch("touchEnd");
    await expect(drawn(page)).toHaveAttribute("data-line", "e4");
  });

  test("a stroke from one dot to the next draws the line between them", async ({ page }) => {
    await openGame(page, "#/new?size=3x3&vs=two");
    const browser = await page.context().newCDPSession(page);
    const [{ y }, left, right] = await Promise.all(["d5", "c6", "e6"].map((name) => centre(line(page, name))));
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: left.x, y }] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: right.x, y }] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(drawn(page)).toHaveAttribute("data-line", "d5");
  });

  test("a tap draws one line", async ({ page }) => {
    await openGame(page, "#/new?size=7x7&vs=two");
    await line(page, "h7").tap();
    await line(page, "a2").tap();
    await expect(drawn(page)).toHaveCount(2);
  });
});

test("each line of 7x7 is hit at its midpoint after zooming, scrolling and rotating", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, "#/new?size=7x7&vs=two");
  await page.setViewportSize({ width: 568, height: 320 });
  await page.evaluate(() => (document.documentElement.style.zoom = 1.75));
  const names = await page.locator("[data-line]").evaluateAll((lines) => lines.map((line) => line.dataset.line));
  expect(names).toHaveLength(112);
  for (const [index, name] of names.entries()) {
    await line(page, name).evaluate((element) => element.scrollIntoView({ block: "center", inline: "center" }));
    await click(page, name);
    await expect(line(page, name)).toHaveAttribute("data-owner");
    if (index === 100) expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  }
  await expect(board(page)).toHaveAttribute("data-result");
});

test("the arrows reach every line, and Enter or Space draws", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  await press("ArrowUp", 6);
  await expect(page.locator(".blue > .cursor-dots")).toHaveCSS("display", "inline");
  for (let row = 0; row < 7; row++) {
    await press("ArrowLeft", 3);
    for (let column = 0; column < 3 + (row % 2); column++) {
      await press(column % 2 ? "Enter" : "Space");
      await press("ArrowRight");
    }
    await press("ArrowDown");
  }
  await expect(drawn(page)).toHaveCount(24);
  await press("u");
  await expect(drawn(page)).toHaveCount(23);
});

for (const locale of ["en-GB", "ja-JP"]) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ locale });

    test("play needs no scrolling, either way up", async ({ page }) => {
      const finished = `#/game/2x2/${WON_GAME.replaceAll(" ", "")}`;
      for (const route of ["#/new?size=7x7&vs=hard", "#/new?size=2x7&vs=friend&first=computer", finished]) {
        await openGame(page, route);
        for (const [width, height] of [
          [320, 568],
          [568, 320],
        ]) {
          await page.setViewportSize({ width, height });
          const extent = () => page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
          await expect.poll(extent).toEqual([width, height]);
          const area = await board(page).boundingBox();
          expect(Math.min(area.width, area.height)).toBeGreaterThan(280);
        }
      }
    });
  });
}

test("while a field has focus or an input method composes, Enter, Esc and M do nothing to the game", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await button(page, "Type").click();
  const field = page.getByRole("textbox", { name: "Type a line" });
  for (const key of ["Enter", "m", "Escape"]) await field.press(key);
  await field.fill("b1");
  for (const target of [field, board(page)]) {
    for (const key of ["Enter", "Escape", "m"]) await target.dispatchEvent("keydown", { key, isComposing: true });
    await target.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  }
  await field.fill("Ａ２");
  await field.press("Enter");
  await expect(drawn(page)).toHaveAttribute("data-line", "a2");

  await page.goto("./#/settings");
  const name = page.getByLabel("You (blue)");
  for (const key of ["m", "Enter", "Escape"]) await name.press(key);
  await expect(name).toHaveValue("m");
});

test("a line is on the screen in the first frame after a tap, before the page redraws what changed", async ({ page }) => {
  await openGame(page, "#/new?size=3x3&vs=two");
  await page.evaluate(() => {
    const count = (selector) => document.querySelectorAll(selector).length;
    const look = () => (window.firstFrame = { wet: count(".guides .stroke"), dry: count(".board .stroke") });
    addEventListener("pointerup", () => requestAnimationFrame(look));
    window.rewritten = [];
    const note = (changes) => window.rewritten.push(...changes.map((change) => change.attributeName));
    new MutationObserver(note).observe(document.querySelector(".top-bar"), { attributes: true, subtree: true });
  });
  await click(page, "b1");
  await expect(page.locator(".board .stroke")).toHaveCount(2);
  await expect(page.locator(".guides .stroke")).toHaveCount(0);
  expect(await page.evaluate(() => [window.firstFrame, window.rewritten])).toEqual([{ wet: 2, dry: 0 }, []]);
});
