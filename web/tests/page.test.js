// What the page does for the game: typing, copying, sharing, choosing files, and the Back button.

import assert from "node:assert/strict";
import { test } from "node:test";

import { devices } from "playwright-core";

import { PLAIN_HOST, until } from "./browser.js";
import { Player, TO_NEW_PLAYER } from "./player.js";
import { DESKTOP, goOn, leaveGame, setUp } from "./set-up.js";

const SHORT_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };

/** @param {import("playwright-core").Page} page */
const openPages = (page) => page.evaluate(() => history.state?.pages ?? 0);

for (const name of ["Pixel 7", "iPhone 13", "Desktop Safari"]) {
  test(`a name is typed and composed after a tap, as on ${name}`, async (t) => {
    const { userAgent } = devices[name];
    const { host, context, page, errors } = await setUp(t, { ...SHORT_PHONE, userAgent });
    const player = await Player.arrive(page, host.url);
    await player.typeAll(TO_NEW_PLAYER);
    const field = page.getByRole("textbox", { name: "Name" });
    await field.press("Escape");
    await field.tap();
    assert.ok(
      await field.evaluate((it) => it === document.activeElement),
      "the tap itself focuses",
    );
    assert.ok(await field.evaluate((it) => parseFloat(getComputedStyle(it).fontSize) >= 16));

    await page.keyboard.type("Jo");
    const devTools = await context.newCDPSession(page);
    await devTools.send("Input.imeSetComposition", {
      text: "~",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await player.updates();
    await devTools.send("Input.insertText", { text: "ã" });
    await page.keyboard.type("ox");
    await page.keyboard.press("Backspace");
    await player.look("phone-name");
    await field.press("Enter");
    await until("the name is stored", () =>
      page.evaluate(() => localStorage["tabuleiro/profiles.json"]?.includes('"João"')),
    );
    await field.waitFor({ state: "detached" });
    assert.deepEqual(errors, []);
  });
}

test("Back closes one page at a time, and then leaves", async (t) => {
  const { host, page, errors } = await setUp(t, SHORT_PHONE);
  await page.goto(`${host.url}blank.html`);
  const player = await Player.arrive(page, host.url);
  await player.typeAll(TO_NEW_PLAYER);
  await page.getByRole("textbox").waitFor();
  assert.equal(await openPages(page), 2);
  await page.goBack();
  await page.getByRole("textbox").waitFor({ state: "detached" });
  await player.updates();
  assert.equal(await openPages(page), 1);
  // A page that the game closes, or that a reload does, leaves no entry behind.
  await player.type("Escape");
  await until("no page is open", async () => (await openPages(page)) === 0);
  await player.type("Enter");
  await until("it is open again", async () => (await openPages(page)) === 1);
  await player.reload();
  await until("no page is open", async () => (await openPages(page)) === 0);
  await page.goBack();
  assert.match(page.url(), /blank/);
  assert.deepEqual(errors, []);
});

/**
 * Presses "Copy the link" in a stored game.
 * @param {Awaited<ReturnType<typeof setUp>>} site
 * @param {string} url
 */
async function copyLink({ context, page }, url) {
  await leaveGame(context, "reversi", "easy", { moves: ["f5", "d6"] });
  const player = await Player.arrive(page, url);
  await goOn(player);
  await player.typeAll(TO_COPY_LINK);
  return player;
}

const TO_COPY_LINK = "Escape Tab Tab Tab Tab Tab Enter Enter";

test("a link is copied", async (t) => {
  const site = await setUp(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await (await copyLink(site, site.host.url)).hears(/is on the clipboard/);
  assert.match(await site.page.evaluate(() => navigator.clipboard.readText()), /#v=1.*f5d6/);
});

test("over plain HTTP a link is offered to select, and to the share sheet", async (t) => {
  const site = await setUp(t, SHORT_PHONE);
  const { host, page, errors } = site;
  await page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  const player = await copyLink(site, host.url.replace("127.0.0.1", PLAIN_HOST));
  const link = await page.getByRole("textbox").inputValue();
  assert.match(link, /^http:.*#v=1.*f5d6/);
  const selected = () =>
    page
      .getByRole("textbox")
      .evaluate((/** @type {HTMLTextAreaElement} */ box) =>
        box.value.slice(box.selectionStart, box.selectionEnd),
      );
  await until("it is selected", async () => (await selected()) === link);
  assert.doesNotMatch(await player.spy.evaluate(({ said }) => said.join()), /clipboard/);
  await player.look("phone-copy-by-hand");
  await player.typeAll("Tab Enter");
  assert.deepEqual(await page.evaluate(() => Reflect.get(window, "shared")), { url: link });
  assert.deepEqual(errors, []);
});

test("a file is chosen through an input that is in the page", async (t) => {
  const { host, page, errors } = await setUp(t, SHORT_PHONE);
  const player = await Player.arrive(page, host.url);
  const asked = page.waitForEvent("filechooser");
  await player.typeAll(TO_NEW_PLAYER.replace(/Enter$/, "Tab Enter"));
  const chooser = await asked;
  assert.ok(await chooser.element().evaluate((it) => it.isConnected));
  await chooser.setFiles({
    name: "game.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("f5d6c3"),
  });
  await player.hears(/to move/);
  assert.deepEqual(errors, []);
});

test("a large Japanese file is read by a worker that is fetched for it", async (t) => {
  const { host, page, errors } = await setUp(t, DESKTOP);
  const player = await Player.arrive(page, host.url);
  const readers = () => [...host.served].filter(([path]) => /files-worker/.test(path)).length;
  assert.equal(readers(), 0);
  const asked = page.waitForEvent("filechooser");
  await player.typeAll(TO_NEW_PLAYER.replace(/Enter$/, "Tab Enter"));
  // 高梨悠介, in Shift-JIS.
  const name = Buffer.from("8d82979c974989ee", "hex").toString("latin1");
  const game = `(;GM[2]PB[${name}]PW[${name}];B[f5];W[d6];B[c3])`;
  const buffer = Buffer.from(game.padEnd(1_000_000, "\n").repeat(5), "latin1");
  await (await asked).setFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
  await until("the games are listed", async () => readers() > 0 && (await openPages(page)) === 2);
  await player.settle();
  // Past the filter, to the first game.
  await player.typeAll("Tab Enter");
  await player.hears(/to move/);
  await until("the name is kept whole", () =>
    page.evaluate(() => Object.values(localStorage).join().includes("高梨悠介")),
  );
  assert.deepEqual(errors, []);
});
