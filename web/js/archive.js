// Room for a large library: IndexedDB, mirrored in memory so that the game can read it at once.

/** @typedef {Map<string, string | undefined>} Changes `undefined` removes a key */

const TABLE = "entries";

/** How long the start waits for a database that does not answer. It may still open later. */
const PATIENCE_MS = 5000;

/** @type {Map<string, string>} */
export const entries = new Map();

/** @type {IDBDatabase | undefined} */
let database;

/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @type {{ changes: Changes, stored: Promise<void> } | undefined} */
let batch;

/** @param {Changes} changes */
function mirror(changes) {
  for (const [key, text] of changes) {
    if (text === undefined) entries.delete(key);
    else entries.set(key, text);
  }
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

async function load() {
  otherTabs = new BroadcastChannel("tabuleiro-archive");
  otherTabs.onmessage = (event) => mirror(event.data);
  const request = indexedDB.open("tabuleiro", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = reject;
  });
  const table = request.result.transaction(TABLE).objectStore(TABLE);
  const [keys, texts] = [table.getAllKeys(), table.getAll()];
  await completion(table.transaction);
  mirror(new Map(keys.result.map((key, index) => [String(key), texts.result[index]])));
  database = request.result;
}

/** Reads the archive. Where the browser forbids one, it stays closed. */
export async function openArchive() {
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([load().catch(() => {}), impatience]);
}

export function isOpen() {
  return database !== undefined;
}

/** @param {Changes} changes */
async function store(changes) {
  // The changes of one frame share a transaction, which makes importing thousands of games quick.
  await Promise.resolve();
  batch = undefined;
  if (!database) throw new DOMException("the archive is closed", "SecurityError");
  otherTabs?.postMessage(changes);
  const table = database.transaction(TABLE, "readwrite").objectStore(TABLE);
  for (const [key, text] of changes) {
    if (text === undefined) table.delete(key);
    else table.put(text, key);
  }
  table.transaction.commit();
  await completion(table.transaction);
}

/**
 * Changes the mirror now, and the database soon.
 * @param {string} key
 * @param {string | undefined} text
 */
export function set(key, text) {
  mirror(new Map([[key, text]]));
  if (!batch) {
    const changes = new Map();
    batch = { changes, stored: store(changes) };
  }
  batch.changes.set(key, text);
  return batch.stored;
}
