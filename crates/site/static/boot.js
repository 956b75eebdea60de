// Starts the page, or says why it cannot. It is written into the head of the home, so that it runs at once and even if
// nothing else arrives, and in syntax that a browser too old for the game still reads.

/* global StandIn, stored */
{
  const MODULE_WITH_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const LONGEST_PAINT_MS = 500;
  const WORDS = {
    en: {
      loading: "Loading…",
      old: "This browser is too old for the game. Update it, or on an iPhone or iPad update to iOS 16.4 or later.",
      server: "The server did not send the game (error STATUS). Try again in a moment.",
      lost: "The game did not arrive. Check the connection, or try again in a moment.",
      retry: "Try again",
    },
    ja: {
      loading: "よみこみ中…",
      old: "このブラウザは古くて、ゲームが動かないよ。新しくしてね。iPhoneやiPadなら、iOS 16.4から遊べるよ。",
      server: "サーバーからゲームがとどかなかったよ（エラー STATUS）。少しまってから、もう一度ためしてね。",
      lost: "ゲームがとどかなかったよ。通信をたしかめて、もう一度ためしてね。",
      retry: "もう一度",
    },
  };

  const root = document.documentElement;
  const wishes = [stored.language, root.dataset.language, ...navigator.languages, navigator.language].map((tag) => String(tag).split("-")[0].toLowerCase());
  const language = wishes.find((tag) => tag === "ja" || tag === "en") === "ja" ? "ja" : "en";
  const words = WORDS[language];
  const assets = `${root.dataset.top}${root.dataset.assets}`;
  const textsPath = `locales/${language}/page.ftl`;
  const isHome = /^#?\/?$/.test(location.hash);
  const menuFiles = isHome ? String(root.dataset.menuFiles).split(" ") : [];
  root.lang = language;

  const notice = () => /** @type {HTMLElement} */ (document.getElementById("boot"));
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve)).then(() => {
    notice().textContent = words.loading;
  });
  const styled = new Promise((resolve, reject) => {
    const settle = (/** @type {Event} */ { target }) => {
      if (!(target instanceof HTMLLinkElement && target.rel === "stylesheet")) return;
      if (getComputedStyle(root).getPropertyValue("--paper")) resolve(undefined);
      else reject(new Error("The stylesheet did not arrive."));
    };
    for (const type of ["load", "error"]) document.addEventListener(type, settle, true);
  });
  // It is waited for later.
  styled.catch(() => {});

  const say = async (/** @type {string} */ sentence) => {
    await parsed;
    for (const home of document.querySelectorAll("main")) home.remove();
    notice().textContent = sentence;
  };

  /** The status with which the server refuses one of the first files, if it does. An import does not tell. */
  const refusal = async () => {
    const files = ["page.js", "parts.js", "dotbox_web.js", "dotbox_web_bg.wasm", "style.css", textsPath, ...menuFiles];
    const statusOf = (/** @type {string} */ file) => fetch(assets + file, { method: "HEAD" }).then(({ status }) => status, () => 0);
    return (await Promise.all(files.map(statusOf))).find((status) => status >= 400);
  };

  const offerRetry = async (/** @type {unknown} */ error) => {
    const refused = await refusal();
    const retry = Object.assign(document.createElement("button"), { className: "button", textContent: words.retry });
    retry.onclick = () => location.reload();
    await say(refused ? words.server.replace("STATUS", String(refused)) : words.lost);
    notice().append(document.createElement("br"), retry);
    console.error(error);
  };

  /** Asks for every file at once, since each would otherwise be found only when the one before it had arrived. */
  const fetchGame = async () => {
    const link = (/** @type {Partial<HTMLLinkElement>} */ fields) => document.head.append(Object.assign(document.createElement("link"), fields));
    for (const file of ["dotbox_web.js", "parts.js"]) link({ rel: "modulepreload", href: assets + file });
    for (const file of menuFiles) link({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href: assets + file });
    const [wasm, texts, page] = await Promise.all([
      fetch(`${assets}dotbox_web_bg.wasm`),
      fetch(assets + textsPath).then((response) => response.text()),
      import(`${assets}page.js`),
    ]);
    await page.load(wasm, textsPath, texts);
    return page;
  };

  /** A tab that is not in view paints nothing. */
  const painted = () =>
    new Promise((resolve) => {
      if (document.hidden) return resolve(undefined);
      new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
      setTimeout(resolve, LONGEST_PAINT_MS);
    });

  const open = async () => {
    let standIn;
    if (isHome && !stored.isReturning) {
      // The home goes first, and has the line to itself.
      await parsed;
      standIn = new StandIn(language);
      await styled;
      await painted();
    }
    const [page] = await Promise.all([fetchGame(), styled, parsed]);
    await (standIn ? standIn.giveWay(page.start) : page.start());
    notice().remove();
    page.keepOfflineCopy();
  };

  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(MODULE_WITH_SIMD))) say(words.old);
  else open().catch(offerRetry);
}
