// What `tabuleiro_platform::files` calls.

/**
 * A file that was read has `bytes`, one that could not be has a `failure`, and one that is too
 * large has neither.
 * @typedef {{ name: string, bytes?: Uint8Array, failure?: string }} Opened
 */

const MAX_BYTES = 64 * 1024 * 1024;

/** @type {Opened[][]} */
const drops = [];

/**
 * @param {FileList | null} files
 * @returns {Promise<Opened[]>}
 */
function readAll(files) {
  return Promise.all(
    Array.from(files ?? [], async (file) => {
      const { name } = file;
      if (file.size > MAX_BYTES) return { name };
      try {
        return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
      } catch (error) {
        return { name, failure: String(error) };
      }
    }),
  );
}

/** @returns {Promise<Opened[]>} */
export function pick() {
  // Safari may not tell an input that is not in the page of its files.
  document.getElementById("picker")?.remove();
  const input = document.body.appendChild(document.createElement("input"));
  Object.assign(input, { id: "picker", type: "file", multiple: true, hidden: true });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(readAll(input.files)));
    input.addEventListener("cancel", () => resolve([]));
    try {
      // Unlike a click, this says so when the browser will not open the dialog.
      input.showPicker();
    } catch (error) {
      resolve([{ name: "", failure: String(error) }]);
    }
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function acceptDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    drops.push(await readAll(event.dataTransfer?.files ?? null));
  });
}

export function takeDropped() {
  return drops.shift() ?? [];
}
