// Two browsers at one table, on a site that the real server serves.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { PATIENCE_MS, launch, program, until } from "./browser.js";
import { DIST } from "./host.js";
import { Player } from "./player.js";
import { SMALL, hurry } from "./set-up.js";

/**
 * @param {string} folder
 * @param {string} port
 */
async function serve(folder, port) {
  const flags = ["--listen", `127.0.0.1:${port}`, "--site", fileURLToPath(DIST)];
  const process = spawn(
    program("TABULEIRO_SERVER", "tabuleiro-server"),
    [...flags, "--database", "club.sqlite"],
    { cwd: folder },
  );
  const [line] = await once(process.stdout, "data");
  return { process, url: new URL(String(line).replace("listening on ", "")) };
}

/**
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {string[]} errors
 */
async function visit(t, url, options, errors) {
  const browser = await launch();
  t.after(() => browser.close());
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  await hurry(context);
  return Player.arrive(await context.newPage(), url);
}

test("friends play by invitation, through a reload and a restart of the server", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "tabuleiro-"));
  let server = await serve(folder, "0");
  t.after(async () => {
    server.process.kill("SIGKILL");
    await rm(folder, { recursive: true, maxRetries: 5 });
  });
  /** @type {string[]} */
  const errors = [];
  const ana = await visit(t, server.url.href, SMALL, errors);
  for (const name of ["Play online", "New table", "Open the table"]) await ana.use("button", name);
  const link = (await ana.page.getByText("#table=").textContent())?.match(/http\S+/)?.[0];
  // Under Playwright every tab is visible.
  const hide = (/** @type {boolean} */ value) =>
    ana.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  const rui = await visit(t, String(link), { viewport: { width: 375, height: 553 } }, errors);
  await until("her tab tells of him", async () => (await ana.page.title()) === "● Tabuleiro");
  await hide(false);
  assert.equal(await ana.page.title(), "Tabuleiro");

  const playTo = (/** @type {number} */ plies) =>
    until(`${plies} moves are made`, async () => {
      for (const player of [ana, rui]) await player.playAnyMove();
      const ends = await Promise.all([ana, rui].map((it) => it.isAtTheEnd()));
      return !ends.includes(false) || (await ana.savedGames())[0]?.length >= plies;
    });
  await playTo(8);
  await rui.reload();
  await playTo(16);
  server.process.kill("SIGKILL");
  await Promise.all([ana, rui].map((it) => it.hears(/No connection/)));
  for (const player of [ana, rui]) await player.playAnyMove();
  await rui.look("phone-online");
  server = await serve(folder, server.url.port);
  await playTo(Infinity);

  await until("both have saved the same game", async () => {
    const [hers, his] = await Promise.all([ana, rui].map((it) => it.savedGames()));
    return hers.length === 1 && JSON.stringify(hers) === JSON.stringify(his);
  });
  const results = await Promise.all(
    [ana, rui].map((it) => it.page.getByRole("heading", { level: 2 }).allTextContents()),
  );
  assert.match(results.flat().toSorted().join(), /You lose,You win!|A draw,A draw/);
  assert.deepEqual(errors, []);
});
