// One headless Chromium for a file of tests, and a fresh host and profile for each test.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { Host } from "./host.js";

/** Drawing in software on a busy machine is slow, and no test here is about speed. */
const PATIENCE_MS = 240_000;

function findChromium() {
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return path;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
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
 * @param {string} what
 * @param {() => unknown} holds
 */
export async function until(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(100);
  }
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} [name] under which it is kept in `screenshots/`
 */
export function screenshot(page, name) {
  const path = name && fileURLToPath(new URL(`../screenshots/${name}.png`, import.meta.url));
  return page.screenshot({ path, scale: "css", animations: "disabled" });
}
