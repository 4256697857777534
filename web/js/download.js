// Fetches the build's large files: the programs, the trained weights and the opening book.

import { keep } from "./offline.js";

/** @typedef {(received: number, total: number) => void} Progress */

/**
 * Each large file's length, filled in by `web/stamp`. A host's own headers may lack it.
 * @type {Record<string, number>}
 */
const SIZES = JSON.parse(`@SIZES@`);

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;

/** @param {string} path a file of this build */
export function urlOf(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/**
 * @param {string} path
 * @param {Progress} [progress]
 * @returns {Promise<Blob>}
 */
export async function download(path, progress) {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(new Error(`${path}: timed out`)), STALL_MS);
  let timer = wait();
  try {
    const response = await fetch(urlOf(path), { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      chunks.push(read.value);
      received += read.value.length;
      progress?.(received, SIZES[path]);
    }
    if (received !== SIZES[path]) throw new Error(`${path}: ${received} of ${SIZES[path]} bytes`);
    const content = new Blob(chunks);
    void keep(urlOf(path), content);
    return content;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Programs and text are stored compressed, so that they are small on a host that compresses nothing.
 * @param {Blob} packed
 */
function unpack(packed) {
  return packed.stream().pipeThrough(new DecompressionStream("gzip"));
}

/** @param {string} name a file that the engine has asked for */
export async function engineFile(name) {
  const stored = await download(`weights/${name}`);
  return name.endsWith(".gzip") ? new Response(unpack(stored)).blob() : stored;
}

/**
 * @param {string} program
 * @param {Progress} [progress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(program, progress) {
  const wasm = unpack(await download(`${program}.wasm.gzip`, progress));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}
