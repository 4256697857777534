// Runs in a web worker: unpacks one file with `crates/pack`. The answer is empty if that fails.

addEventListener("message", async ({ data: { bindings, module, packed } }) => {
  try {
    const decoder = await import(bindings);
    await decoder.default({ module_or_path: module });
    const content = decoder.unpack(new Uint8Array(await packed.arrayBuffer()));
    postMessage(content, { transfer: [content.buffer] });
  } catch {
    postMessage(undefined);
  }
});
