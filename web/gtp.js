#!/usr/bin/env node
// The built site's Reversi Master as a GTP engine under Node, so that the wasm can play a match:
//
//   tabuleiro-cli match 'gtp:node web/gtp.js EFFORT' OPPONENT
//
// Its mean processor time for a move goes to standard error after each game.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { brotliDecompressSync } from "node:zlib";

import { BUILD } from "./tests/host.js";

const effort = Number(process.argv[2] ?? 1);
const build = new URL(`../dist/${BUILD}/`, import.meta.url);

/** @param {string} name */
function read(name) {
  const bytes = readFileSync(new URL(name, build));
  return name.endsWith(".brotli") ? brotliDecompressSync(bytes) : bytes;
}

// Node takes a file named `.js` for a module only beside a package.json.
const bindings = `data:text/javascript;base64,${read("engine-worker.js").toString("base64")}`;
/** @type {{ initSync(from: object): void, run(job: string, file?: Uint8Array): string }} */
const program = await import(bindings);
program.initSync({ module: read("engine-worker.wasm.brotli") });

/** @type {string[]} */
const tokens = [];
const spent = { moves: 0, microseconds: 0 };

/**
 * @param {string} job
 * @param {Uint8Array} [file]
 * @returns {string}
 */
function run(job, file) {
  try {
    return program.run(job, file);
  } catch (wanted) {
    if (typeof wanted !== "string") throw wanted;
    return run(job, read(`weights/${wanted}`));
  }
}

function think() {
  const line = { setup: { game: "reversi" }, tokens };
  const before = process.cpuUsage();
  const reply = run(JSON.stringify({ Choose: [line, { level: "master", effort }] }));
  spent.microseconds += process.cpuUsage(before).user;
  spent.moves += 1;
  return String(JSON.parse(JSON.parse(reply).Ok));
}

for await (const line of createInterface({ input: process.stdin })) {
  const [command, , square] = line.toLowerCase().trim().split(/\s+/);
  const answer = command === "genmove" ? think() : "";
  if (command === "genmove" || command === "play") tokens.push(answer || square);
  if (command === "clear_board") {
    tokens.length = 0;
    const mean = spent.microseconds / spent.moves / 1000;
    if (spent.moves) console.error(`Tabuleiro: ${mean.toFixed(0)} ms of CPU a move`);
  }
  console.log(`= ${answer}\n`);
}
