import { expect } from "./test.js";

/** Two of them differ only in their last letter. */
export const LONG_NAMES = ["しょうたろうくんのあにき", "しょうたろうくんのあにい", "Grandma Rose", "WWWWWWWWWWWW"];
/** The query of an address that seats them. */
export const FOUR_LONG_NAMES = ["first=_,blue", "second=_,red", "third=_,green", "fourth=_,purple"]
  .map((seat, index) => `${seat.replace("_", encodeURIComponent(LONG_NAMES[index]))},here`)
  .join("&");

/**
 * Fails if the page or the notes under the board scroll, a name is cut, or a control is smaller than a finger.
 * @param {import("@playwright/test").Page} page
 */
export async function expectFit(page) {
  const faults = () => {
    const overflows = (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth;
    const isSmall = (control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44;
    const found = [...[...document.querySelectorAll("html, .notes")].filter(overflows), ...[...document.querySelectorAll("button")].filter(isSmall)];
    const isCut = (name) => name.scrollWidth > name.clientWidth + 1 || name.offsetWidth > name.closest(".score").offsetWidth + 1;
    found.push(...[...document.querySelectorAll(".score .name > span")].filter(isCut));
    return found.map((element) => element.cloneNode().outerHTML + element.textContent.slice(0, 80));
  };
  await expect.poll(() => page.evaluate(faults)).toEqual([]);
}
