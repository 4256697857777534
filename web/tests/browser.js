// Finding a browser, waiting for it, and looking at it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** Drawing in software on a busy machine is slow, and no test here is about speed. */
export const PATIENCE_MS = 240_000;
/** A name for the loopback address under which a page is not a secure one. */
export const PLAIN_HOST = "plain.test";

/**
 * The path of the program that an environment variable names, or else of the first on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function program(variable, ...names) {
  const candidates = names.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path)
    throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return path;
}

export function launch() {
  return chromium.launch({
    executablePath: program("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ],
  });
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
