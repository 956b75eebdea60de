import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { until } from "../support/play.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's MiniBrowser, driven by the five WebDriver commands that the tests need. It needs a display. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn(process.env.DOTBOX_WEBKIT_DRIVER, [`--port=${port}`], { stdio: "ignore" });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await until("WebKitWebDriver", () => send("GET", "/status").catch(() => false));
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  function click(x, y) {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (script, argument = null) =>
      send("POST", `${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
    mouse: { click },
    close: () => send("DELETE", session).finally(() => driver.kill()),
  };
}
