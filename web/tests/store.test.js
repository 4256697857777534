// The browser's storage, without the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./browser.js";
import { setUp } from "./set-up.js";
import { BUILD } from "./host.js";

/**
 * @param {import("playwright-core").Page} page
 * @param {import("./host.js").Host} host
 */
async function openStore(page, host) {
  await page.goto(`${host.url}blank.html`);
  return page.evaluateHandle(async (folder) => {
    await (await import(`${folder}/archive.js`)).openArchive();
    return /** @type {typeof import("../js/store.js")} */ (await import(`${folder}/store.js`));
  }, `./${BUILD}/js`);
}

test("10,000 games outgrow localStorage, reach another tab and survive a reload", async (t) => {
  const { host, context, page } = await setUp(t);
  const first = await openStore(page, host);
  const second = await openStore(await context.newPage(), host);
  await first.evaluate((store) => {
    for (let game = 0; game < 10_000; game++) store.write(`games/${game}`, `${game}`.padEnd(1000));
    store.write("games/9998", "changed");
    store.remove("games/9999");
    store.remove("games/0");
  });
  const summary = (/** @type {typeof first} */ handle) =>
    handle.evaluate((store) => `${store.names("games/").length} ${store.read("games/9998")}`);
  await until("the other tab has them", async () => (await summary(second)) === "9998 changed");
  assert.equal(await summary(await openStore(await context.newPage(), host)), "9998 changed");
  assert.equal(await summary(await openStore(page, host)), "9998 changed");
});

test("a full storage refuses a write and keeps the old text", async (t) => {
  const { host, page } = await setUp(t);
  const handle = await openStore(page, host);
  const result = await handle.evaluate((store) => {
    store.write("settings.json", "old");
    try {
      store.write("settings.json", "x".repeat(20_000_000));
      return [];
    } catch (error) {
      return [/** @type {Error} */ (error).name, store.read("settings.json")];
    }
  });
  assert.deepEqual(result, ["QuotaExceededError", "old"]);
});
