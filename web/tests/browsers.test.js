// A name, a short game and a reload in each of the three browser engines, through WebDriver. They
// need a display: `web/test` gives them one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { test } from "node:test";

import { Builder, By, Key } from "selenium-webdriver";

import { program, until } from "./browser.js";
import { Host } from "./host.js";
import { TO_NEW_PLAYER, instrument } from "./player.js";

const CHROMIUM = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--lang=en-GB",
];
// As root it does not start with its sandbox.
if (process.getuid?.() === 0) CHROMIUM.push("--no-sandbox");

/** Each one's driver, and what that is asked for. */
const BROWSERS = {
  Chromium: {
    driver: "chromedriver",
    asks: { browserName: "chrome", "goog:chromeOptions": { args: CHROMIUM } },
  },
  Firefox: {
    driver: "geckodriver",
    asks: {
      browserName: "firefox",
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } },
    },
  },
  WebKit: { driver: "WebKitWebDriver", asks: { browserName: "MiniBrowser" } },
};

/** @type {Record<string, string>} */
const KEYS = { Tab: Key.TAB, Enter: Key.RETURN, ArrowDown: Key.ARROW_DOWN };

/**
 * @param {import("node:test").TestContext} t
 * @param {(typeof BROWSERS)[keyof typeof BROWSERS]} kind
 */
async function start(t, { driver, asks }) {
  const host = Object.assign(new Host(), { prelude: `(${instrument})()` });
  await host.start();
  t.after(() => host.stop());
  // A driver cannot tell which port it has taken, so it gets one that was free just now.
  const spare = new Host();
  await spare.start();
  spare.stop();
  const { origin, port } = new URL(spare.url);
  const service = spawn(program(driver.toUpperCase(), driver), [`--port=${port}`], {
    stdio: "ignore",
  });
  /** @type {import("selenium-webdriver").WebDriver | undefined} */
  let browser;
  t.after(() => Promise.resolve(browser?.quit()).finally(() => service.kill()));
  await until(`${driver} listens`, () => fetch(`${origin}/status`).catch(() => false));
  browser = await new Builder().usingServer(origin).withCapabilities(asks).build();
  await browser.get(host.url);
  return browser;
}

for (const [name, kind] of Object.entries(BROWSERS)) {
  test(`${name}: a name is typed, a game is played, and both are there after a reload`, async (t) => {
    const browser = await start(t, kind);
    const read = (/** @type {string} */ expression) =>
      browser.executeScript(`return ${expression}`);
    const holds = (/** @type {string} */ expression) => until(expression, () => read(expression));
    const updates = async () => holds(`spy.polls > ${Number(await read("spy.polls")) + 6}`);
    const ready = async () => {
      await holds(`document.getElementById("cover").dataset.state !== "loading"`);
      assert.equal(
        await read(`document.getElementById("cover").dataset.state`),
        "ready",
        String(await read("document.body.innerText")),
      );
      await updates();
    };
    const type = async (/** @type {string} */ keys) => {
      for (const key of keys.split(" ")) {
        await browser
          .actions()
          .sendKeys(KEYS[key] ?? key)
          .perform();
        await updates();
      }
    };
    const games = `Object.keys(localStorage).filter((key) => key.includes("games/")).map((key) => JSON.parse(localStorage[key]))`;
    const move = async (/** @type {number} */ plies) => {
      await holds(`spy.said.at(-1)?.includes("Your move")`);
      // A key that comes while discs still turn only ends that.
      await until(`${plies} moves are made`, async () => {
        await type("e Enter");
        return read(`${games}[0]?.record.moves.length >= ${plies - 1}`);
      });
      await holds(`${games}[0].record.moves.length === ${plies}`);
    };

    await ready();
    await type(TO_NEW_PLAYER);
    await holds(`document.activeElement.matches("input")`);
    await browser.findElement(By.css("input.field")).sendKeys("João");
    await type("ArrowDown Enter");
    await holds(`localStorage["tabuleiro/profiles.json"]?.includes('"João"')`);

    await browser.navigate().refresh();
    await ready();
    await type("ArrowDown Enter");
    for (const plies of [2, 4]) await move(plies);

    await browser.navigate().refresh();
    await ready();
    await read("spy.watched = true");
    await type("Enter");
    await move(6);
    assert.match(JSON.stringify(await read(games)), /"João"/);
    await updates();
    const folder = new URL("../screenshots/", import.meta.url);
    await mkdir(folder, { recursive: true });
    await writeFile(
      new URL(`${name.toLowerCase()}.png`, folder),
      await browser.takeScreenshot(),
      "base64",
    );
  });
}
