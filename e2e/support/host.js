import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** The site under test. */
export const SITE = path.resolve(process.env.DOTBOX_SITE ?? "target/site/debug");

const SUB_PATH = "/games/dotbox/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const compressed = new Map();

/** Each file once, so that compressing is no part of a wait that is measured again. */
function gzipped(body, folder, file) {
  const key = path.join(folder, file);
  if (!compressed.has(key)) compressed.set(key, gzipSync(body, { level: 9 }));
  return compressed.get(key);
}

/**
 * A plain static host on a free loopback port, with the site under a sub-path.
 * Set `folder` to swap the release, or `down` to cut every connection. `requests` lists the files asked for.
 * Set `gzips` to compress the files, as real hosts do.
 * Set `alias` to a function that names the file to send in place of the one asked for.
 */
export async function startHost(folder = SITE) {
  if (!existsSync(path.join(folder, "index.html"))) throw new Error(`No site in ${folder}: run \`cargo xtask site\`.`);
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    const { pathname } = new URL(request.url, host.url);
    const file = host.alias(pathname.slice(SUB_PATH.length) + (pathname.endsWith("/") ? "index.html" : ""));
    const body = pathname.startsWith(SUB_PATH) && (await readFile(path.join(host.folder, file)).catch(() => false));
    host.requests.push(body ? file : `missing: ${pathname}`);
    // Nothing may come from the HTTP cache, so that only the service worker can pass an offline test.
    const headers = { "content-type": TYPES[path.extname(file)] ?? "text/plain", "cache-control": "no-store" };
    if (body && host.gzips) return response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(gzipped(body, host.folder, file));
    response.writeHead(body ? 200 : 404, headers).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    folder,
    down: false,
    gzips: false,
    alias: (file) => file,
    requests: [],
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
