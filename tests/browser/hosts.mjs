// The two ways of serving the page: `checkers play`, and a plain web host with the static page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const built = (path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));

export const BINARY = process.env.CHECKERS ?? built("release/checkers");
export const STATIC_PAGE = process.env.CHECKERS_PAGE ?? built("board");

/** `tables` is the folder of endgame tables; the user's own are never used. */
export async function startServer({ port = 0, tables = "no-such-folder" } = {}) {
  const child = spawn(BINARY, ["play", "--no-open", "--port", String(port)], {
    env: { ...process.env, CHECKERS_TABLEBASE: tables },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url, port: new URL(url).port, stop };
}

/** Like many hosts, this one does not know WebAssembly's type. */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Serves the static page from a subfolder. */
export async function startHost({ folder = STATIC_PAGE } = {}) {
  const [base, asked] = ["/games/checkers/", []];
  const host = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length) || "index.html";
    asked.push(name);
    const bytes = pathname.startsWith(base) && (await readFile(join(folder, name)).catch(() => {}));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes || "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    host.close();
    host.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${host.address().port}${base}`, stop, asked };
}
