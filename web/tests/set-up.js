// One headless Chromium for a file of tests, and a fresh host and profile for each test.

import { after } from "node:test";

import { PATIENCE_MS, launch } from "./browser.js";
import { Host } from "./host.js";
import { mainButton } from "./sight.js";

/** @typedef {import("./player.js").Player} Player */

export const DESKTOP = { viewport: { width: 1100, height: 700 } };
/** Drawing in software is slow, so what does not depend on the size uses a small window. */
export const SMALL = { viewport: { width: 640, height: 400 } };
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 1.5,
  isMobile: true,
  hasTouch: true,
};

const browser = await launch();
after(() => browser.close());

/**
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function setUp(test, options) {
  const host = new Host();
  await host.start();
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  test.after(async () => {
    await context.close();
    host.stop();
  });
  return { host, context, errors, page: await context.newPage() };
}

/**
 * Stores a game against the computer, as if it were left from an earlier visit.
 * The main button then continues it, whatever else the menus come to hold.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} game
 * @param {string} level
 * @param {object} [more] other fields of its record
 */
export function leaveGame(context, game, level, more) {
  const record = { format: "tabuleiro-game", version: 1, game, moves: [], ...more };
  const players = ["person", { computer: { level } }];
  const save = { id: 1, started: 0, players, seed: 1, undos: 0, hints: 0, record };
  const files = {
    "latest.json": { format: "tabuleiro-latest", version: 1, game: 1 },
    "games/1.json": { format: "tabuleiro-save", version: 1, ...save },
  };
  return context.addInitScript((files) => {
    if (location.protocol !== "http:") return;
    for (const [key, file] of Object.entries(files)) {
      if (!localStorage[`tabuleiro/${key}`])
        localStorage[`tabuleiro/${key}`] = JSON.stringify(file);
    }
  }, files);
}

/**
 * Has pieces and dice move as fast as they can, for a test of a whole game.
 * @param {import("playwright-core").BrowserContext} context
 */
export function hurry(context) {
  return context.addInitScript(() => {
    if (location.protocol !== "http:") return;
    localStorage["tabuleiro/settings.json"] ??= JSON.stringify({
      format: "tabuleiro-settings",
      version: 3,
      speed: "fastest",
      quality: "low",
    });
  });
}

/**
 * Continues the stored game.
 * @param {Player} player
 * @param {(x: number, y: number) => Promise<void>} [point]
 */
export async function goOn(player, point = (x, y) => player.page.mouse.click(x, y)) {
  await point(...(await mainButton(player)));
  await player.hears(/Your (move|turn)/);
  await player.settle();
}
