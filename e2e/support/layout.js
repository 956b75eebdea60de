import { expect } from "./test.js";

/**
 * Fails if the page or the notes under the board scroll, or a control is smaller than a finger.
 * @param {import("@playwright/test").Page} page
 */
export async function expectFit(page) {
  const faults = () => {
    const overflows = (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth;
    const isSmall = (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44;
    const found = [...[...document.querySelectorAll("html, .notes")].filter(overflows), ...[...document.querySelectorAll("button")].filter(isSmall)];
    return found.map((element) => element.cloneNode().outerHTML + element.textContent.slice(0, 80));
  };
  await expect.poll(() => page.evaluate(faults)).toEqual([]);
}
