// `web/size`: a first visit in each language, with a count of what the host has sent.

import { readdirSync } from "node:fs";

import { PATIENCE_MS, launch } from "./browser.js";
import { Host } from "./host.js";
import { Player } from "./player.js";

const BUDGET = 5_000_000;

/** @type {[string, RegExp][]} a file belongs to the first part that matches */
const PARTS = [
  ["the game", /\/tabuleiro\.(js|wasm)/],
  ["the engine's worker", /engine-worker/],
  ["the language and its letters", /locales|fonts/],
  ["the decoder", /tabuleiro-pack/],
  ["the other workers, weights and the opening book", /dice-worker|files-worker|weights/],
  ["the page, its scripts and icons", /./],
];

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} locale
 */
async function visit(browser, locale) {
  const host = new Host();
  await host.start();
  const context = await browser.newContext({ locale, viewport: { width: 640, height: 400 } });
  context.setDefaultTimeout(PATIENCE_MS);
  const player = await Player.arrive(await context.newPage(), host.url);
  // The quick game is under the first lesson.
  await player.typeAll("ArrowDown Enter");
  await player.settle();
  await player.type("Enter");
  await player.played(2);
  const served = [...host.served];
  await context.close();
  host.stop();
  return served;
}

/** @param {[string, number][]} files */
const total = (files) => files.reduce((sum, [, bytes]) => sum + bytes, 0);

/**
 * @param {number} bytes
 * @param {string} label
 */
const row = (bytes, label) => console.log(`${String(bytes).padStart(10)}  ${label}`);

const browser = await launch();
const visits = [];
for (const language of readdirSync(new URL("../../assets/locales", import.meta.url))) {
  visits.push(await visit(browser, language));
}
await browser.close();

const costliest = visits.reduce((most, next) => (total(next) > total(most) ? next : most));
for (const part of PARTS) {
  const own = costliest.filter(([path]) => PARTS.find(([, files]) => files.test(path)) === part);
  if (own.length) row(total(own), part[0]);
}
row(total(costliest), `before the first move and its answer, of ${BUDGET}`);
if (total(costliest) > BUDGET) {
  console.error(`The first download is ${total(costliest) - BUDGET} bytes over its budget.`);
  process.exitCode = 1;
}
