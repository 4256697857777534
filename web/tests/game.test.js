// The built game, played.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { until } from "./browser.js";
import { BUILD } from "./host.js";
import { Player } from "./player.js";
import { DESKTOP, PHONE, SMALL, goOn, leaveGame, setUp } from "./set-up.js";
import { mainButton, square } from "./sight.js";

/** @param {string} text */
function sha256(text) {
  return createHash("sha256").update(text).digest();
}

/** @param {import("playwright-core").Page} page */
function cachedBuilds(page) {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1]).join());
}

test("a game by mouse and gamepad goes on after a reload, and offline", async (t) => {
  const { host, context, page, errors } = await setUp(t, DESKTOP);
  await leaveGame(context, "reversi", "master");
  const player = await Player.arrive(page, host.url);
  await player.look("desktop-title");
  await goOn(player);

  await page.mouse.click(...(await square(player, "f5")));
  assert.equal((await player.played(2))[0], "f5");
  assert.equal(await player.spy.evaluate((spy) => spy.audio?.state), "running");

  await player.plugInGamepad();
  await player.settle();
  await player.press("RB");
  await player.press("A");
  const moves = await player.played(4);
  await player.look("desktop-game");

  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await player.reload();
  assert.deepEqual(await player.savedGames(), [moves]);
  assert.deepEqual(errors, []);

  host.down = true;
  await player.reload();
  await goOn(player);
  await player.type("e");
  await player.type("Enter");
  assert.deepEqual((await player.played(6)).slice(0, 4), moves);
  assert.deepEqual(errors, []);
});

test("a phone plays by touch, at its own pixel ratio", async (t) => {
  const { host, context, page, errors } = await setUp(t, PHONE);
  await leaveGame(context, "reversi", "easy");
  const player = await Player.arrive(page, host.url);
  await player.look("phone-title");
  await goOn(player, (x, y) => page.touchscreen.tap(x, y));
  await page.touchscreen.tap(...(await square(player, "c4")));
  assert.equal((await player.played(2))[0], "c4");
  await player.look("phone-game");
  assert.equal(await page.getAttribute("#table", "width"), "585");

  const devTools = await context.newCDPSession(page);
  /** @param {number[][]} steps each finger's place along a line across the board */
  const swipe = async (steps) => {
    const [, y] = await square(player, "d4");
    for (const [step, fingers] of [...steps, []].entries()) {
      const type = step === 0 ? "touchStart" : fingers.length ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map((x, id) => ({ x, y, id }));
      await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await player.updates(2);
    }
  };
  const [edge] = await square(player, "h8");
  await swipe([
    [95, 295],
    [125, 265],
    [155, 235],
  ]);
  assert.ok((await square(player, "h8"))[0] < edge - 10, "pinching zooms out");
  const straight = await square(player, "h8");
  await swipe([[150], [190], [230]]);
  assert.deepEqual(await square(player, "h8"), straight, "one finger leaves the table as it is");
  assert.equal((await player.savedGames())[0].length, 2);

  await page.setViewportSize({ width: 780, height: 390 });
  await until(
    "the canvas has turned",
    async () => (await page.getAttribute("#table", "width")) === "1170",
  );
  await player.look("phone-sideways");
  assert.deepEqual(errors, []);
});

test("while the computer thinks the game answers, and undo ends the search", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  await leaveGame(context, "reversi", "master", { moves: "d3 c3 b3 b2 b1 a1".split(" ") });
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  // The search is made endless, so that the undo cannot come too late.
  const searching = await page.evaluateHandle(() => {
    const state = { files: 0 };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (
      /** @type {{ job?: string, bytes?: Blob }} */ message,
    ) {
      const job = message.job?.replace(/"effort":[\d.]+/, '"effort":1e4');
      if (message.bytes) state.files += 1;
      postMessage.call(this, { ...message, job });
    };
    return state;
  });
  await player.type("Enter");
  await player.played(7);
  // It starts once the worker has the weights and the book.
  await until("the search runs", () => searching.evaluate((state) => state.files >= 2));
  const searchers = () => page.workers().filter((it) => it.url().endsWith("/worker.js")).length;
  const workers = searchers();
  await player.type("z");
  await player.played(6);
  await until("the worker has ended", () => searchers() < workers);
  assert.deepEqual(errors, []);
});

test("links open, and leave the saved game alone", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  await leaveGame(context, "reversi", "easy");
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  await player.type("Enter");
  const moves = await player.played(2);

  await page.goto(`${host.url}#v=1&game=reversi&moves=f5a1`);
  await player.hears(/This link is broken/);
  await page.goto(`${host.url}#v=1&game=reversi&moves=f5d6c3`);
  await player.hears(/White to move/);
  assert.equal(page.url(), host.url);
  assert.deepEqual(await player.savedGames(), [moves]);

  // What was opened, and a move that was tried on it, are there after a reload.
  await player.type("Enter");
  await player.hears(/Black to move/);
  await player.settle();
  await player.reload();
  await player.type("Enter");
  await player.hears(/Black to move/);
  assert.deepEqual(errors, []);
});

test("two tabs that go on with one game keep both", async (t) => {
  const { host, context, page } = await setUp(t, SMALL);
  await leaveGame(context, "reversi", "easy");
  const first = await Player.arrive(page, host.url);
  await goOn(first);
  const second = await Player.arrive(await context.newPage(), host.url);
  await goOn(second);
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

test("full storage and a failed worker are explained, and play goes on", async (t) => {
  const { host, context, page } = await setUp(t, { ...SMALL, serviceWorkers: "block" });
  await leaveGame(context, "reversi", "easy");
  host.missing = /engine-worker/;
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await player.type("Enter");
  await player.hears(/storage is full/, /computer player could not be started/);
  host.missing = undefined;
  await player.hears(/Your move/);
});

test("blocked storage is explained", async (t) => {
  const { host, page, errors } = await setUp(t, SMALL);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  const player = await Player.arrive(page, `${host.url}#v=1&game=reversi&moves=f5`);
  await player.hears(/storage is blocked/, /White to move/);
  await player.type("Enter");
  await player.hears(/Black to move/);
  assert.deepEqual(errors, []);
});

test("backgammon: the committed roll, a play, and the computer's answer", async (t) => {
  const { host, context, page, errors } = await setUp(t, DESKTOP);
  const seed = "33".repeat(32);
  await leaveGame(context, "backgammon", "easy", {
    dice: { seed, commitment: sha256(seed).toString("hex") },
  });
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  const [roll] = await player.played(1);
  const faces = [...sha256(`${seed}:0:`)]
    .filter((byte) => byte < 252)
    .map((byte) => (byte % 6) + 1);
  assert.deepEqual(roll.match(/\d/g)?.map(Number), faces.slice(0, 2));
  await player.look("backgammon");

  await until("the play is confirmed", async () => {
    await player.type("Enter");
    return (await player.savedGames())[0].length > 1;
  });
  await until("the computer has rolled and played", async () => {
    return (await player.savedGames())[0].filter((action) => /\/|double/.test(action)).length > 1;
  });
  assert.deepEqual(errors, []);
});

test("a variant is played on its own board", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  await leaveGame(context, "black-hole", "medium");
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  await player.type("Enter");
  await player.played(2);
  await player.look("variant");
  assert.deepEqual(errors, []);
});

test("the tutor warns of a blunder, and takes it back", async (t) => {
  const { host, context, page, errors } = await setUp(t, DESKTOP);
  await leaveGame(context, "reversi", "easy", { moves: "f5 f6 e6 f4".split(" ") });
  await context.addInitScript(() => {
    const options = { format: "tabuleiro-coach", version: 1, tutor: true };
    if (location.protocol === "http:")
      localStorage["tabuleiro/coach.json"] = JSON.stringify(options);
  });
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  await page.mouse.click(...(await square(player, "g7")));
  await player.hears(/Are you sure.* gives up the corner h8/);
  await player.played(5);
  await player.look("tutor");
  await page.mouse.click(...(await mainButton(player)));
  await player.played(4);
  assert.deepEqual(errors, []);
});

test("a finished game is reviewed, and its errors are explained", async (t) => {
  const { host, context, page, errors } = await setUp(t, DESKTOP);
  await leaveGame(context, "reversi", "easy", { moves: "d3 c3 b3 d2 e1 d6 d7 e3".split(" ") });
  const player = await Player.arrive(page, host.url);
  await goOn(player);
  await page.mouse.click(...(await square(player, "f4")));
  await player.hears(/You win/);
  await page.mouse.click(...(await mainButton(player, 1)));
  await player.hears(/The end of the game/);
  await player.look("review-summary");
  await page.mouse.click(...(await mainButton(player)));
  await player.hears(/Black: d3/);
  await page.mouse.click(...(await mainButton(player)));
  // It loses 12 discs, just where a blunder begins, and a slow machine searches less far.
  await player.hears(/Black: b3\. (Mistake|Blunder).*Better: /);
  await player.look("review");
  assert.deepEqual(errors, []);
});

test("the site can be installed, and a new deployment replaces the cached one", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  const player = await Player.arrive(page, host.url);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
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
