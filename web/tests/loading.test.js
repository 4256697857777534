// The loading screen, and what it says when the game cannot start.

import assert from "node:assert/strict";
import { test } from "node:test";

import { screenshot, until } from "./browser.js";
import { setUp } from "./set-up.js";

/** @param {import("playwright-core").Page} page */
async function failure(page) {
  await page.waitForSelector("#cover[data-state=failed]");
  return page.innerText("#sentence");
}

test("the bar shows how much has come", async (t) => {
  const { host, page } = await setUp(t);
  host.stalled = /tabuleiro\.wasm/;
  await page.goto(host.url);
  const share = async () => Number(await page.getAttribute("#progress", "value"));
  await until("the bar is at half", async () => Math.abs((await share()) - 0.5) < 0.001);
  assert.match(await page.innerText("#detail"), /^\d\.\d \/ \d\.\d MB$/);
  await screenshot(page, "loading");
});

for (const missing of [/tabuleiro\.wasm/, /tabuleiro\.js/, /js\/store\.js/, /pack\.js/]) {
  test(`a host without ${missing.source} is a failed download`, async (t) => {
    const { host, page } = await setUp(t);
    host.missing = missing;
    await page.goto(host.url);
    assert.match(await failure(page), /could not be downloaded/);
    assert.ok(await page.isVisible("#retry"));
  });
}

test("graphics that fail are explained", async (t) => {
  const { host, page } = await setUp(t);
  await page.addInitScript(
    () => (WebGL2RenderingContext.prototype.getProgramParameter = () => false),
  );
  await page.goto(host.url);
  assert.match(await failure(page), /graphics stopped working/);
  assert.ok(await page.isVisible("#retry"));
});

test("a browser without WebGL2 is told so in its language, and downloads nothing", async (t) => {
  const { host, page } = await setUp(t, { locale: "pt-BR", viewport: { width: 360, height: 740 } });
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  assert.match(await failure(page), /desenha com WebGL2/);
  assert.ok(!host.requests.some((path) => path.includes("wasm")));
  await screenshot(page, "no-webgl");
});
