// Study in a browser: the engine's other jobs, kept bases, and the position as a picture.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { until } from "./browser.js";
import { Player, TO_NEW_PLAYER } from "./player.js";
import { DESKTOP, goOn, leaveGame, setUp } from "./set-up.js";

/**
 * Chooses a file in the game's dialog.
 * @param {Player} player
 * @param {string} text
 */
async function openFile(player, text) {
  const asked = player.page.waitForEvent("filechooser");
  await player.typeAll(TO_NEW_PLAYER.replace(/Enter$/, "Tab Enter"));
  const file = { name: "club.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await (await asked).setFiles(file);
}

test("a cube decision gets its verdict, and is rolled out", async (t) => {
  const { host, page, errors } = await setUp(t, DESKTOP);
  const player = await Player.arrive(page, host.url);
  await openFile(player, "XGID=--B---------------------b-:0:0:1:00:0:0:0:0:10");
  await player.hears(/Best: Double, take/);
  await player.look("cube");
  // From Roll up to the tools, and along them to Roll out.
  await player.typeAll("Tab ArrowUp ArrowRight ArrowLeft ArrowLeft Enter");
  await player.hears(/Rolled out: Double, take/);
  assert.deepEqual(errors, []);
});

test("a base that is opened is kept", async (t) => {
  const { host, page, errors } = await setUp(t, DESKTOP);
  const player = await Player.arrive(page, host.url);
  await openFile(player, "f5d6c3\n".repeat(1500));
  const rows = () =>
    page.evaluate(
      () =>
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith("tabuleiro/bases/"))
          .flatMap(([, text]) => JSON.parse(text).rows.match(/\n/g)).length,
    );
  await until("every game is stored", async () => (await rows()) === 1500);
  assert.deepEqual(errors, []);
});

test("the position is saved as a picture", async (t) => {
  const { host, context, page, errors } = await setUp(t, DESKTOP);
  await leaveGame(context, "reversi", "easy", { moves: ["f5", "d6"] });
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  await player.typeAll("Escape Tab Tab Tab Tab Tab Enter Tab Tab Tab");
  await player.spy.evaluate((spy) => (spy.watched = true));
  const saved = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  const path = new URL("../screenshots/position.png", import.meta.url).pathname;
  await (await saved).saveAs(path);
  const png = await readFile(path);
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.ok(png.readUInt32BE(16) < DESKTOP.viewport.width - 300, "the panel is left out");
  assert.ok(png.length > 100_000, "it is not blank");
  assert.deepEqual(errors, []);
});
