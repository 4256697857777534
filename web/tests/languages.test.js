// A browser fetches only the language and the letters that it needs, and keeps them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "./browser.js";
import { Player } from "./player.js";
import { setUp } from "./set-up.js";

test("a language and a name's letters are fetched once needed, and work offline", async (t) => {
  const { host, page, errors } = await setUp(t, {
    locale: "ja-JP",
    viewport: { width: 375, height: 553 },
  });
  const parts = () =>
    host.requests.flatMap((it) => it.match(/(?<=(locales|fonts)\/)[^.]+/)?.[0] ?? []);
  const player = await Player.arrive(page, host.url);
  assert.equal(await page.getAttribute("html", "lang"), "ja");
  await player.look("phone-japanese");
  await player.use("button", "設定");
  assert.deepEqual(parts(), ["ja", "ja"]);
  await player.use("radio", "Русский");
  await page.locator("html[lang=ru]").waitFor();
  await player.use("radio", "English");
  await player.use("button", "Close");
  await player.use("button", "Players");
  await player.use("button", "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill("김 Ελένη 张");
  await player.use("button", "Save");
  await until("its letters are fetched", () =>
    ["ae00", "greek", "5e00"].every((it) => parts().includes(it)),
  );
  const named = await player.look("phone-any-name");
  assert.deepEqual([...new Set(parts())].toSorted(), ["5e00", "ae00", "greek", "ja", "ru"]);

  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.equal(new Set(parts()).size, 5, "the rest is not kept for offline play");
  host.down = true;
  await player.reload();
  await player.use("button", "Players");
  await until("the name is drawn as before", async () => (await player.look()).equals(named));
  await player.use("button", "Close");
  await player.use("button", "Settings");
  await player.use("radio", "日本語");
  await page.getByRole("dialog", { name: "設定" }).waitFor();
  assert.deepEqual(
    errors.filter((it) => !it.includes("Failed to load")),
    [],
  );
});
