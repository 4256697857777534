// The game for one who cannot see it: by roles and names alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { until } from "./browser.js";
import { Player } from "./player.js";
import { SMALL, hurry, leaveGame, setUp } from "./set-up.js";

/** @param {import("playwright-core").Page} page */
async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations, passes } = await page.evaluate("axe.run()");
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    grave.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
  assert.ok(
    passes.some(({ id }) => id === "button-name"),
    "it has looked at the controls",
  );
}

/** @param {Player} player */
async function playToTheEnd(player) {
  while (!(await player.isAtTheEnd())) {
    await until(
      "there is a move, or the end",
      async () => (await player.isAtTheEnd()) || player.playAnyMove(),
    );
  }
  await player.hears(/You win|The computer wins|A draw/);
  assert.doesNotMatch(await player.spy.evaluate(({ said }) => said.join("\n")), /[.!?…]\./);
  await assertAccessible(player.page);
}

test("a setting is changed, and Reversi is chosen, walked and played to its end", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  await hurry(context);
  const player = await Player.arrive(page, host.url);
  await page.getByRole("heading", { name: "Tabuleiro", level: 1 }).waitFor();
  await assertAccessible(page);
  await player.use("button", "Settings");
  await page.getByRole("slider", { name: "Volume" }).press("ArrowLeft");
  await player.use("switch", "Number the moves on the discs");
  await page
    .getByRole("switch", { name: "Number the moves on the discs", checked: true })
    .waitFor();
  await until("both are stored", () =>
    page.evaluate(() =>
      /"volume":60.*"show_move_numbers":true/.test(localStorage["tabuleiro/settings.json"]),
    ),
  );
  await assertAccessible(page);
  await player.use("button", "Close");
  await player.use("button", "New game");
  assert.ok(
    await page
      .getByRole("dialog", { name: "New game" })
      .evaluate((it) => it === document.activeElement),
  );
  await player.use("radio", "Easy");
  await assertAccessible(page);
  await player.use("button", "Start");

  await page
    .getByRole("grid", { name: "Board" })
    .getByRole("button", { name: "d4: White" })
    .press("ArrowUp");
  assert.equal(
    await page.evaluate(() => document.activeElement?.textContent),
    "d3: empty, playable",
  );
  await page.screenshot({ path: new URL("../screenshots/reader.png", import.meta.url).pathname });
  await page.keyboard.press("Enter");
  await player.hears(/Last move: (c3|c5|e3)\. Your move/);
  await player.ask("score", /Black 3, White 3/);
  await assertAccessible(page);
  await playToTheEnd(player);
  await player.use("button", "Review");
  await page
    .getByText(/^Discs lost/)
    .first()
    .waitFor({ state: "attached" });
  assert.deepEqual(errors, []);
});

test("backgammon is played to its end", async (t) => {
  const { host, context, page, errors } = await setUp(t, SMALL);
  await hurry(context);
  await leaveGame(context, "backgammon+no-cube", "easy");
  const player = await Player.arrive(page, host.url);
  await player.use("button", "Continue");
  await page
    .getByRole("grid")
    .getByRole("button", { name: /^Point 24: White: 2/ })
    .waitFor();
  await assertAccessible(page);
  await playToTheEnd(player);
  assert.deepEqual(errors, []);
});
