// The languages and the fonts' parts, each fetched when it is first needed and then kept offline.

import { SIZES, unpacked } from "./download.js";

const RETRY_MS = 10_000;

/** @type {Map<string, Uint8Array | undefined>} */
const parts = new Map();

/** @param {string} path */
async function fetchPart(path) {
  parts.set(path, undefined);
  try {
    parts.set(path, await unpacked(`${path}.brotli`));
  } catch {
    setTimeout(() => parts.delete(path), RETRY_MS);
  }
}

/** @param {string} path */
export function part(path) {
  if (!parts.has(path)) void fetchPart(path);
  return parts.get(path);
}

/**
 * Fetches a language's messages and letters. Without them the game starts in English.
 * @param {string} code
 */
export function fetchLanguage(code) {
  const own = Object.keys(SIZES).filter(
    (it) => /^(fonts|locales)\//.test(it) && it.includes(`/${code}.`),
  );
  return Promise.all(own.map((it) => fetchPart(it.replace(/\.brotli$/, ""))));
}
