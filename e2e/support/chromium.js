import { existsSync } from "node:fs";
import path from "node:path";

/** Launch options for the Chromium named by DOTBOX_CHROMIUM, or else the one on the path. */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
  const executablePath = process.env.DOTBOX_CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("Install Chromium, or set DOTBOX_CHROMIUM to its path.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

/** The same for its headless shell, where that lies beside it. With no windows to keep, it runs a test a third sooner. */
export function headlessShellOptions() {
  const options = chromiumOptions();
  const executablePath = `${options.executablePath}-headless-shell`;
  return existsSync(executablePath) ? { ...options, executablePath } : options;
}
