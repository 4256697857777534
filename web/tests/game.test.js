// The built game, played.

import assert from "node:assert/strict";
import { test } from "node:test";

import { screenshot, setUp, until } from "./browser.js";
import { BUILD } from "./host.js";
import { Player } from "./player.js";
import { mainButton, square } from "./sight.js";

const DESKTOP = { viewport: { width: 1100, height: 700 } };
/** Drawing in software is slow, so what does not depend on the size uses a small window. */
const SMALL = { viewport: { width: 640, height: 400 } };
const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 1.5,
  isMobile: true,
  hasTouch: true,
};

/**
 * Makes the choices on the page of a new game, as if they were left from an earlier visit.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} game
 * @param {string} level
 */
function choose(context, game, level) {
  const choices = {
    format: "tabuleiro-new-game",
    version: 1,
    setup: { game },
    opponent: { level },
  };
  return context.addInitScript((text) => {
    if (location.protocol === "http:") localStorage["tabuleiro/new-game.json"] ??= text;
  }, JSON.stringify(choices));
}

/**
 * Presses the main button: once to continue a game, and twice to start one.
 * @param {Player} player
 * @param {number} times
 * @param {(x: number, y: number) => Promise<void>} [point]
 */
async function goOn(player, times, point = (x, y) => player.page.mouse.click(x, y)) {
  for (let time = 0; time < times; time++) {
    await player.settle();
    await point(...(await mainButton(player.page)));
  }
  await player.settle();
}

/** @param {import("playwright-core").Page} page */
function cachedBuilds(page) {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1]).join());
}

test("a game by mouse and gamepad goes on after a reload, and offline", async (t) => {
  const { host, context, page, errors } = await setUp(t, DESKTOP);
  await choose(context, "reversi", "master");
  const player = await Player.arrive(page, host.url);
  await player.settle();
  await screenshot(page, "desktop-title");
  await goOn(player, 2);

  await page.mouse.click(...(await square(page, "f5")));
  assert.equal((await player.played(2))[0], "f5");
  assert.equal(await player.spy.evaluate((spy) => spy.audio?.state), "running");

  await player.plugInGamepad();
  await player.settle();
  await player.press("RB");
  await player.press("A");
  const moves = await player.played(4);
  await player.settle();
  await screenshot(page, "desktop-game");

  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await player.reload();
  assert.deepEqual(await player.savedGames(), [moves]);
  assert.deepEqual(errors, []);

  host.down = true;
  await player.reload();
  await goOn(player, 1);
  await player.type("e");
  await player.type("Enter");
  assert.deepEqual((await player.played(6)).slice(0, 4), moves);
  assert.deepEqual(errors, []);
});

test("a phone plays by touch, at its own pixel ratio", async (t) => {
  const { host, page, errors } = await setUp(t, PHONE);
  const player = await Player.arrive(page, host.url);
  await player.settle();
  await screenshot(page, "phone-title");
  await goOn(player, 2, (x, y) => page.touchscreen.tap(x, y));
  await page.touchscreen.tap(...(await square(page, "c4")));
  assert.equal((await player.played(2))[0], "c4");
  await player.settle();
  await screenshot(page, "phone-game");
  assert.equal(await page.getAttribute("#table", "width"), "585");

  await page.setViewportSize({ width: 780, height: 390 });
  await until(
    "the canvas has turned",
    async () => (await page.getAttribute("#table", "width")) === "1170",
  );
  await player.settle();
  await screenshot(page, "phone-sideways");
  assert.deepEqual(errors, []);
});

test("links open, and leave the saved game alone", async (t) => {
  const { host, page, errors } = await setUp(t, SMALL);
  const player = await Player.arrive(page, host.url);
  await goOn(player, 2);
  await player.type("Enter");
  const moves = await player.played(2);

  await page.goto(`${host.url}#v=1&game=reversi&moves=f5a1`);
  await player.hears(/This link is broken/);
  await page.goto(`${host.url}#v=1&game=reversi&moves=f5d6c3`);
  await player.hears(/White to move/);
  assert.equal(page.url(), host.url);
  assert.deepEqual(await player.savedGames(), [moves]);
  assert.deepEqual(errors, []);
});

test("two tabs that go on with one game keep both", async (t) => {
  const { host, context, page } = await setUp(t, SMALL);
  const first = await Player.arrive(page, host.url);
  await goOn(first, 2);
  await first.played(0);
  const second = await Player.arrive(await context.newPage(), host.url);
  await goOn(second, 1);
  await first.type("Enter");
  await first.played(2);
  await second.type("e");
  await second.type("Enter");
  await second.hears(/gone on in another window/);
  const openings = async () =>
    (await second.savedGames())
      .map(([move]) => move)
      .toSorted()
      .join();
  await until("both are saved", async () => (await openings()) === "c4,d3");
});

test("blocked storage and a failed worker are explained, and play goes on", async (t) => {
  const { host, page } = await setUp(t, { ...SMALL, serviceWorkers: "block" });
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  host.missing = /engine-worker/;
  const player = await Player.arrive(page, host.url);
  await player.hears(/storage is blocked/);
  await goOn(player, 2);
  await player.type("Enter");
  await player.hears(/computer player could not be started/);
  host.missing = undefined;
  await player.hears(/Your move/);
});

test("the site can be installed, and a new deployment replaces the cached one", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  const player = await Player.arrive(page, host.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  assert.equal(await cachedBuilds(page), BUILD);
  assert.equal(host.requests.filter((path) => path.includes("tabuleiro.wasm")).length, 1);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(obstacles, []);

  host.build = "build-next";
  await player.reload();
  await until(
    "only the new build is cached",
    async () => (await cachedBuilds(page)) === host.build,
  );
  host.down = true;
  await player.reload();
  assert.match(await page.content(), /build-next/);
  assert.deepEqual(errors, []);
});
