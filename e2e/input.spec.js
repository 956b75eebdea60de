import { WON_GAME, board, button, centre, click, drawn, line, openGame } from "./support/board.js";
import { fingerOn } from "./support/finger.js";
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

  test("two dots, a stroke that overshoots and a double tap that drifts each draw one line", async ({ page }) => {
    await openGame(page, "#/new?size=7x7&vs=two");
    const finger = await fingerOn(page);
    const [{ y }, left, right] = await Promise.all(["d13", "c14", "e14"].map((name) => centre(line(page, name))));
    await finger.drag({ x: left.x, y: y + 13 }, { x: right.x + 17, y });
    await expect(drawn(page)).toHaveAttribute("data-line", "d13");

    const low = (await centre(line(page, "d5"))).y;
    await finger.tap({ x: left.x, y: low });
    await expect(page.locator(".chosen-dot")).toBeAttached();
    await finger.tap({ x: right.x, y: low });
    await expect(line(page, "d5")).toHaveAttribute("data-owner");

    const middle = await centre(line(page, "j9"));
    await finger.doubleTap({ x: middle.x + 4, y: middle.y - 4 }, { x: middle.x + 17, y: middle.y - 16 });
    await finger.drag(await centre(line(page, "e8")), { x: 1, y: (await centre(line(page, "e8"))).y });
    await line(page, "n1").tap();
    await expect(line(page, "n1")).toHaveAttribute("data-owner");
    await expect(drawn(page)).toHaveCount(4);
  });

  test("a swipe scrolls the page when large text makes it scroll", async ({ page }) => {
    await openGame(page, "#/new?size=3x3&vs=two");
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await expect(board(page)).toHaveCSS("touch-action", "pan-y pinch-zoom");
    await (await fingerOn(page)).drag(await centre(line(page, "d3")), await centre(line(page, "d7")));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(drawn(page)).toHaveCount(0);
  });

  test("the review's slider follows a finger", async ({ page }) => {
    await openGame(page, `#/review/2x2/${WON_GAME.replaceAll(" ", "")}?line=12`);
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    await (await fingerOn(page)).drag({ x: x + width - 9, y: y + height / 2 }, { x: x + width / 2, y: y + height / 2 });
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Line 6 of 12");
  });

  test("with the on-screen keyboard up, the field keeps the focus and stays in view", async ({ page }) => {
    await openGame(page, "#/new?size=3x3&vs=two");
    await expect(button(page, "Type")).toBeHidden();
    await page.getByRole("textbox").focus();
    await page.setViewportSize({ width: 320, height: 290 });
    await page.keyboard.type("b1\na2\n");
    await expect(drawn(page)).toHaveCount(2);
    await expect(page.getByRole("textbox")).toBeInViewport();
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

test("a line is on the screen in the first frame after a tap, and no other is touched", async ({ page }) => {
  await openGame(page, "#/game/3x3/f7d7");
  await page.evaluate(() => {
    const look = () => (window.firstFrame = document.querySelectorAll(".board .stroke").length);
    addEventListener("pointerup", () => requestAnimationFrame(look));
    window.rewritten = [];
    const note = (changes) => window.rewritten.push(...changes.map((change) => change.attributeName));
    for (const part of document.querySelectorAll(".top-bar, .board .stroke, .board .dots, .badge")) {
      new MutationObserver(note).observe(part, { attributes: true, subtree: true });
    }
  });
  await click(page, "b1");
  await expect.poll(() => page.evaluate(() => [window.firstFrame, window.rewritten])).toEqual([6, []]);
});

test("letter keys work on a Russian keyboard and in a Japanese input mode, and holding U undoes once", async ({ page }) => {
  await openGame(page, "#/game/3x3/b1d1f1a2");
  await board(page).dispatchEvent("keydown", { key: "г", code: "KeyU" });
  await expect(drawn(page)).toHaveCount(3);
  await board(page).dispatchEvent("keydown", { key: "Process", code: "KeyU", keyCode: 229 });
  await expect(drawn(page)).toHaveCount(2);
  for (let count = 0; count < 4; count++) await page.keyboard.down("u");
  await expect(drawn(page)).toHaveCount(1);
  await page.keyboard.press("r");
  await button(page, "Redo").click();
  await expect(drawn(page)).toHaveCount(3);
});

test("Esc leaves the move field, and a typing error clears once it is outdated", async ({ page }) => {
  await openGame(page, "#/game/3x3/b1");
  await page.keyboard.type("tb1\n");
  await expect(page.locator("#move-answer")).toHaveText("b1 is already drawn.");
  await page.keyboard.press("Escape");
  await expect(board(page)).toBeFocused();
  await click(page, "a2");
  await expect(page.locator("#move-answer")).toBeEmpty();
  // The cursor is now on that line, and only rings it.
  await page.keyboard.press("Shift");
  await expect(page.locator(".cursor-dots")).toHaveAttribute("d", "");
  await expect(page.locator(".cursor-rim")).toHaveCSS("fill", "none");
});
