// A plain file host for dist/: a sub-path, no compression, no special headers.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

export const DIST = process.env.SITE
  ? pathToFileURL(`${process.env.SITE}/`)
  : new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The name of the built site's hashed folder. */
export const BUILD = String(readdirSync(DIST).find((name) => name.startsWith("build-")));

export class Host {
  url = "";
  /** The name under which the build is deployed. */
  build = BUILD;
  /** Whether every connection is dropped. */
  down = false;
  /** @type {RegExp | undefined} paths that are not found */
  missing;
  /** @type {RegExp | undefined} paths of which half is sent, and then nothing */
  stalled;
  /** @type {string[]} */
  requests = [];
  /** @type {[string, number][]} each file that was sent, with its bytes */
  served = [];
  /** A script that is put before the page's own. */
  prelude = "";

  server = createServer(async (request, response) => {
    if (this.down) return response.destroy();
    const { pathname } = new URL(request.url ?? "", this.url);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    this.requests.push(path);
    const found = pathname.startsWith(SUB_PATH) && !this.missing?.test(path);
    const body = found && (await this.read(path).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    this.served.push([path, Buffer.byteLength(body)]);
    if (this.stalled?.test(path)) return response.write(body.slice(0, body.length / 2));
    return response.end(body);
  });

  /** @param {string} path */
  async read(path) {
    // A page without the game, for testing the scripts by themselves.
    if (path === "blank.html") return '<!doctype html><link rel="icon" href="icons/icon.svg">';
    if (path.startsWith("build-") && !path.startsWith(`${this.build}/`)) return undefined;
    const content = await readFile(new URL(path.replace(this.build, BUILD), DIST));
    if (!(extname(path) in TYPES)) return content;
    const text = String(content).replaceAll(BUILD, this.build);
    return this.prelude
      ? text.replace("<head>", () => `<head><script>${this.prelude}</script>`)
      : text;
  }

  async start() {
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.server.address());
    this.url = `http://127.0.0.1:${port}${SUB_PATH}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
