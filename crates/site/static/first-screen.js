// The home as the site builder drew it, which stands in until the game has arrived and keeps the taps made meanwhile.
// It is written into the home before boot.js, in syntax that a browser too old for the game still reads.

/** @typedef {{ selector: string, index: number, value: string }} Place finds a control again in the game's own home */

/* exported StandIn */
class StandIn {
  /** @param {string} language */
  constructor(language) {
    // The page's own language has its home in `noscript`, which is only text to a browser that runs scripts.
    const own = document.createElement("template");
    own.innerHTML = String(document.querySelector("noscript")?.textContent);
    const template = /** @type {HTMLTemplateElement} */ (document.querySelector(`template[lang=${language}]`) || own);
    this.home = /** @type {HTMLElement} */ (template.content.querySelector("main"));
    /** @type {Place[]} */
    this.taps = [];
    /** @type {Promise<unknown>} */
    this.released = Promise.resolve();

    this.home.addEventListener("click", (event) => this.onClick(event));
    this.home.addEventListener("change", ({ target }) => this.taps.push(StandIn.placeOf(/** @type {Element} */ (target))));
    this.home.addEventListener("pointerdown", () => {
      this.released = new Promise((resolve) => {
        // The click comes after these, in the same task.
        for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => setTimeout(resolve), { once: true });
      });
    });
    addEventListener("hashchange", () => this.home.remove(), { once: true });
    document.body.prepend(this.home);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const control = /** @type {Element} */ (event.target).closest("a, button, summary");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    this.taps.push(StandIn.placeOf(control));
    if (control.matches("a")) {
      // A link waits its turn, so that the choices before it count. "Loading" shows in the home's place.
      event.preventDefault();
      this.home.remove();
    }
  }

  /**
   * Gives way to the screen that `draw` makes, with the focus, the scrolling and the taps that it had.
   * @param {() => void} draw
   */
  async giveWay(draw) {
    // A press that began on this home would end on the other, and be no click.
    await this.released;
    const [focused, top] = [document.activeElement, scrollY];
    const place = focused && this.home.contains(focused) ? StandIn.placeOf(focused) : undefined;
    this.home.remove();
    draw();
    await StandIn.redrawn();
    const toFocus = place ? StandIn.find(place) : top > 0 && document.querySelector("h1");
    if (toFocus) toFocus.focus({ preventScroll: true });
    if (top > 0) scrollTo(0, top);

    for (const tap of this.taps) {
      const control = StandIn.find(tap);
      if (control instanceof HTMLSelectElement) {
        control.value = tap.value;
        control.dispatchEvent(new Event("change"));
      } else if (control) {
        control.click();
      }
      await StandIn.redrawn();
    }
  }

  static redrawn() {
    return new Promise((resolve) => setTimeout(resolve));
  }

  /**
   * @param {Element} control
   * @returns {Place}
   */
  static placeOf(control) {
    const marks = ["class", "name"].filter((name) => control.getAttribute(name));
    const selector = `.menu ${control.localName}${marks.map((name) => `[${name}="${control.getAttribute(name)}"]`).join("")}`;
    const index = Array.from(document.querySelectorAll(selector)).indexOf(control);
    return { selector, index, value: control instanceof HTMLSelectElement ? control.value : "" };
  }

  /** @param {Place} place */
  static find({ selector, index }) {
    return /** @type {HTMLElement | undefined} */ (document.querySelectorAll(selector)[index]);
  }
}
