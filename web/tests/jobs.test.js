// The queues of jobs, with the real programs in real web workers.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { until } from "./browser.js";
import { BUILD } from "./host.js";
import { setUp } from "./set-up.js";

/**
 * @param {string} level
 * @param {number} [effort]
 * @param {string} [moves]
 */
function choose(level, effort = 1, moves = "d3 c3 b3 b2 b1 a1") {
  const line = { setup: { game: "reversi" }, tokens: moves.split(" ") };
  return JSON.stringify({ Choose: [line, { level, effort }] });
}

const A_SQUARE = /^\{"Ok":"\\"[a-h][1-8]\\""\}$/;

/** @param {import("node:test").TestContext} t */
async function openQueue(t) {
  const site = await setUp(t);
  await site.page.goto(`${site.host.url}blank.html`);
  const handle = await site.page.evaluateHandle(async (path) => {
    /** @type {typeof import("../js/jobs.js")} */
    const jobs = await import(path);
    return { jobs, queue: jobs.openQueue() };
  }, `./${BUILD}/js/jobs.js`);
  const push = (/** @type {string} */ job) =>
    handle.evaluate(({ jobs, queue }, job) => jobs.push(queue, "engine-worker", job), job);
  const outcome = (/** @type {number} */ ticket) =>
    handle.evaluate(({ jobs }, ticket) => jobs.outcome(ticket), ticket);
  const ask = async (/** @type {string} */ job) => outcome(await push(job));
  return { ...site, handle, push, outcome, ask };
}

test("weights are fetched only when a level needs them, and a failure is not final", async (t) => {
  const { host, ask } = await openQueue(t);
  host.missing = /weights/;
  assert.match((await ask(choose("hard", 0.1))).text, A_SQUARE);
  assert.equal((await ask(choose("master", 0.01))).kind, "no-weights");
  host.missing = undefined;
  assert.match((await ask(choose("master", 0.01))).text, A_SQUARE);
  assert.equal(host.requests.filter((path) => /\.bin|dice/.test(path)).length, 2);
});

test("the opening book is fetched once, when Master first needs it", async (t) => {
  const { host, ask } = await openQueue(t);
  const fetches = () => host.requests.filter((path) => path.includes("book")).length;
  // No search of this size would ever end, so an answer comes from the book.
  const opening = choose("master", 1e6, "f5");
  assert.match((await ask(choose("hard", 0.1, "f5"))).text, A_SQUARE);
  assert.equal(fetches(), 0);
  host.missing = /book/;
  assert.equal((await ask(opening)).kind, "no-weights");
  host.missing = undefined;
  assert.match((await ask(opening)).text, /d6|f6/);
  assert.match((await ask(opening)).text, /d6|f6/);
  assert.equal(fetches(), 2);
});

test("the kernel for wasm SIMD gives the rankings that the desktop's does", async (t) => {
  const { ask } = await openQueue(t);
  const file = new URL("../../crates/worker/tests/rankings.json", import.meta.url);
  for (const { moves, level, values } of JSON.parse(await readFile(file, "utf8"))) {
    const line = { setup: { game: "reversi" }, tokens: moves.split(" ") };
    const { text } = await ask(JSON.stringify({ Analyse: [line, { level }] }));
    /** @type {{ action: string, value: number }[]} */
    const ranking = JSON.parse(JSON.parse(text).Ok).ranking;
    assert.deepEqual(Object.fromEntries(ranking.map((it) => [it.action, it.value])), values);
  }
});

test("cancelling ends a search, and the job behind it runs in a new worker", async (t) => {
  const { page, handle, errors, push, outcome, ask } = await openQueue(t);
  await ask(choose("master", 0.01));
  const first = page.workers().find((it) => it.url().endsWith("/worker.js"));
  assert.ok(first);
  const long = await push(choose("master", 1000));
  const next = await push(choose("easy"));
  await handle.evaluate(({ jobs }, ticket) => jobs.cancel(ticket), long);
  assert.match((await outcome(next)).text, A_SQUARE);
  await until("the busy worker has ended", () => !page.workers().includes(first));
  assert.deepEqual(errors, []);
});

for (const missing of [
  /engine-worker\.wasm/,
  /engine-worker\.js/,
  /js\/worker\.js/,
  /pack\.wasm/,
  /unpack\.js/,
]) {
  test(`a worker without ${missing.source} fails its job, and starts for the next`, async (t) => {
    const { host, ask } = await openQueue(t);
    host.missing = missing;
    assert.equal((await ask(choose("easy"))).kind, "failed");
    host.missing = undefined;
    assert.match((await ask(choose("easy"))).text, A_SQUARE);
  });
}

test("the dice have a worker of their own", async (t) => {
  const { handle, host } = await openQueue(t);
  const arena = { min: [0, -5], max: [6, 5], wall_height: 0.5 };
  const job = {
    arena,
    obstacles: [],
    die_size: 0.5,
    faces: [6, 1],
    from: [5, 1, 2],
    toward: [0, 0],
    seed: 1,
  };
  const { text } = await handle.evaluate(
    ({ jobs, queue }, job) => jobs.outcome(jobs.push(queue, "dice-worker", job)),
    JSON.stringify(job),
  );
  const flight = JSON.parse(JSON.parse(text).Ok);
  assert.deepEqual([flight.simulated, flight.poses.length], [true, 2]);
  assert.ok(!host.requests.some((path) => path.includes("engine")));
});
