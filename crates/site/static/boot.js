// Starts the page, or says why it cannot. It is written into index.html, so that it runs even if nothing else arrives,
// and in syntax that a browser too old for the game still reads.
{
  const MODULE_WITH_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const assets = `./${document.documentElement.dataset.assets}`;
  const language = navigator.language.startsWith("ja") ? "ja" : "en";
  const words = {
    en: {
      old: "This browser is too old for the game. Update it, or on an iPhone or iPad update to iOS 16.4 or later.",
      server: "The server did not send the game (error STATUS). Try again in a moment.",
      lost: "The game did not arrive. Check the connection, or try again in a moment.",
      retry: "Try again",
    },
    ja: {
      old: "このブラウザは古くて、ゲームが動かないよ。新しくしてね。iPhoneやiPadなら、iOS 16.4から遊べるよ。",
      server: "サーバーからゲームがとどかなかったよ（エラー STATUS）。少しまってから、もう一度ためしてね。",
      lost: "ゲームがとどかなかったよ。通信をたしかめて、もう一度ためしてね。",
      retry: "もう一度",
    },
  }[language];

  const say = (/** @type {string} */ sentence) => {
    const notice = /** @type {HTMLElement} */ (document.getElementById("boot"));
    notice.lang = language;
    notice.textContent = sentence;
    return notice;
  };

  /** The status with which the server refuses one of the first files, if it does. An import does not tell. */
  const refusal = async () => {
    const files = ["page.js", "parts.js", "dotbox_web.js", "dotbox_web_bg.wasm", "style.css", `locales/${language}/page.ftl`];
    const statusOf = (/** @type {string} */ file) => fetch(assets + file, { method: "HEAD" }).then(({ status }) => status, () => 0);
    return (await Promise.all(files.map(statusOf))).find((status) => status >= 400);
  };

  const offerRetry = async (/** @type {unknown} */ error) => {
    const refused = await refusal();
    const retry = Object.assign(document.createElement("button"), { className: "button", textContent: words.retry });
    retry.onclick = () => location.reload();
    const cause = refused ? words.server.replace("STATUS", String(refused)) : words.lost;
    say(cause).append(document.createElement("br"), retry);
    console.error(error);
  };

  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(MODULE_WITH_SIMD))) {
    say(words.old);
  } else if (!getComputedStyle(document.documentElement).getPropertyValue("--paper")) {
    offerRetry("The stylesheet did not arrive.");
  } else {
    import(`${assets}page.js`).then((page) => page.open()).catch(offerRetry);
  }
}
