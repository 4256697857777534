// What `tabuleiro_platform::Store` calls.
//
// localStorage is written at once, reports failure at once, and is the same in every tab, but it
// holds only about five million characters. So a key is kept there unless it first appears after
// the game has used up its share; then it goes to the archive.

import * as archive from "./archive.js";

const PREFIX = "tabuleiro/";

/** The characters that new keys may fill. The rest is room for the old ones to grow. */
const SHARE = 2_000_000;

/** @type {number | undefined} */
let used;

/**
 * A write that failed after it had returned, and that the next one reports.
 * @type {unknown}
 */
let lateFailure;

function storage() {
  // Some browsers throw when storage is blocked, and others have none.
  if (!window.localStorage) throw new DOMException("storage is switched off", "SecurityError");
  return localStorage;
}

function localKeys() {
  return Object.keys(storage())
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/** @param {string} key */
function localSize(key) {
  const text = storage().getItem(PREFIX + key);
  return text === null ? 0 : PREFIX.length + key.length + text.length;
}

function usedShare() {
  return (used ??= localKeys().reduce((sum, key) => sum + localSize(key), 0));
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function setLocally(key, text) {
  const others = usedShare() - localSize(key);
  if (text === undefined) storage().removeItem(PREFIX + key);
  else storage().setItem(PREFIX + key, text);
  used = others + localSize(key);
}

/** @param {string} key */
export function read(key) {
  return storage().getItem(PREFIX + key) ?? archive.entries.get(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  const fits = !archive.entries.has(key) && usedShare() + text.length <= SHARE;
  if (fits || localSize(key) > 0 || !archive.isOpen()) {
    setLocally(key, text);
  } else {
    archive.set(key, text).catch(() => rescue(key));
  }
  const failure = lateFailure;
  lateFailure = undefined;
  if (failure) throw failure;
}

/** @param {string} key one that the archive could not keep */
function rescue(key) {
  try {
    if (localSize(key) === 0) setLocally(key, archive.entries.get(key));
  } catch (error) {
    lateFailure = error;
  }
}

/** @param {string} key */
export function remove(key) {
  setLocally(key, undefined);
  if (archive.entries.has(key)) archive.set(key, undefined).catch((error) => (lateFailure = error));
}

/** @param {string} prefix */
export function names(prefix) {
  return [...new Set([...localKeys(), ...archive.entries.keys()])]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}
