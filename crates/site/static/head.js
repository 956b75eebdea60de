// What the home and the guide do before they are drawn. It is written into their heads, in syntax that a browser too old
// for the game still reads.

/** @returns {{ isReturning?: boolean, language?: string, theme?: string }} */
function readStored() {
  let isReturning = false;
  try {
    // There may be thousands of keys, so the first of the game's settles it.
    for (let index = 0; index < localStorage.length && !isReturning; index++) {
      isReturning = /^dotbox($|\.\d|-v\d)/.test(String(localStorage.key(index)));
    }
    const { language, theme } = JSON.parse(localStorage.getItem("dotbox-v2/settings") || "{}");
    return { isReturning, language, theme };
  } catch (error) {
    // The game itself tells of storage that is blocked or damaged.
    console.info(error);
    return { isReturning };
  }
}

const stored = readStored();
if (stored.theme) document.documentElement.dataset.theme = stored.theme;

// Search engines want these whole, and a site that was built without its address has them relative.
for (const link of document.querySelectorAll("link")) if (link.hreflang) link.setAttribute("href", link.href);
