// Runs in a web worker: starts one of the programs in `crates/worker/src/bin/`, and feeds it jobs.

/** @type {{ run(job: string, bytes?: Uint8Array): string } | undefined} */
let program;

/**
 * @param {{ bindings: string, module: WebAssembly.Module, job: string, bytes?: Blob }} message
 * @returns {Promise<import("./jobs.js").Outcome | import("./jobs.js").Wants>}
 */
async function answer({ bindings, module, job, bytes }) {
  try {
    const started = program ?? (await start(bindings, module));
    const content = bytes && new Uint8Array(await bytes.arrayBuffer());
    return { kind: "reply", text: started.run(job, content) };
  } catch (thrown) {
    // The program throws a string to ask for a file. Anything else is a panic, or no memory.
    return { kind: typeof thrown === "string" ? "wants" : "failed", text: String(thrown) };
  }
}

/**
 * @param {string} bindings
 * @param {WebAssembly.Module} module
 */
async function start(bindings, module) {
  const exports = await import(bindings);
  await exports.default({ module_or_path: module });
  program = exports;
  return exports;
}

addEventListener("message", async (event) => postMessage(await answer(event.data)));
