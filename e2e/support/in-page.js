// Functions that run in the page, whichever browser and driver. They know only the board's public attributes.

/** The board as the page shows it, or null on a screen without one. */
export function readBoard() {
  const board = document.querySelector("[data-turn], [data-result]");
  if (!board) return null;
  const owners = (kind) =>
    Object.fromEntries([...board.querySelectorAll(`[data-${kind}]`)].map((e) => [e.dataset[kind], e.dataset.owner ?? ""]));
  return { turn: board.dataset.turn ?? "", result: board.dataset.result ?? "", lines: owners("line"), boxes: owners("box") };
}

/** Where to tap to draw a line. */
export function centreOfLine(name) {
  const { x, y, width, height } = document.querySelector(`[data-line="${name}"]`).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Whether a service worker is in charge, which it is only once it holds the whole site. */
export function isKeptOffline() {
  return navigator.serviceWorker.controller?.state === "activated";
}
