// Fetches the build's large files: the programs, the trained weights and the opening book.

import { keep } from "./offline.js";

/** @typedef {(received: number, total: number) => void} Progress */

/**
 * Each large file's length, filled in by `web/stamp`. A host's own headers may lack it.
 * @type {Record<string, number>}
 */
export const SIZES = JSON.parse(`@SIZES@`);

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

/** @type {Promise<WebAssembly.Module> | undefined} */
let decoder;

async function fetchDecoder() {
  const packed = (await download("tabuleiro-pack.wasm.gzip")).stream();
  const wasm = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await wasm.arrayBuffer());
}

/**
 * Programs and text are stored packed, so that they are small on a host that compresses nothing. A
 * worker unpacks each, and its memory goes with it.
 * @param {string} path
 * @param {Progress} [progress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpacked(path, progress) {
  decoder ??= fetchDecoder();
  decoder.catch(() => (decoder = undefined));
  const [module, packed] = await Promise.all([decoder, download(path, progress)]);
  const worker = new Worker(urlOf("js/unpack.js"), { type: "module" });
  const damaged = new Error(`${path}: it cannot be unpacked`);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(damaged));
    worker.onerror = () => reject(damaged);
    worker.postMessage({ module, packed, bindings: urlOf("tabuleiro-pack.js") });
  }).finally(() => worker.terminate());
}

/** @param {string} name a file that the engine has asked for */
export async function engineFile(name) {
  const path = `weights/${name}`;
  return name.endsWith(".brotli") ? new Blob([await unpacked(path)]) : download(path);
}

/**
 * @param {string} program
 * @param {Progress} [progress]
 */
export async function compile(program, progress) {
  return WebAssembly.compile(await unpacked(`${program}.wasm.brotli`, progress));
}

/**
 * Imports a module that is stored packed. It then has no address, so its own imports are given in full.
 * @param {string} path
 */
export async function script(path) {
  const source = new TextDecoder().decode(await unpacked(`${path}.brotli`));
  const whole = source.replace(
    /from ["']\.\/(js\/[\w.]+)["']/g,
    (_, module) => `from ${JSON.stringify(urlOf(module))}`,
  );
  const address = URL.createObjectURL(new Blob([whole], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}
