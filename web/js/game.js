// Loads the game's wasm, and readies the page for it.

import { openArchive } from "./archive.js";
import { unlockAudioOnGesture } from "./audio.js";
import { compile, script } from "./download.js";
import { acceptDrops } from "./files.js";
import { claimInput } from "./input.js";
import { holdBuild, keepOffline } from "./offline.js";
import { fetchLanguage } from "./parts.js";
import { agreeOnPixelRatio } from "./pixels.js";

/**
 * Fetches all that the first screen needs, and gives the function that starts the game.
 * @param {import("./download.js").Progress} progress
 * @param {string} language
 * @returns {Promise<() => Promise<void>>}
 */
export async function load(progress, language) {
  holdBuild();
  const [module, bindings] = await Promise.all([
    compile("tabuleiro", progress),
    script("tabuleiro.js"),
    openArchive(),
    fetchLanguage(language),
  ]);
  return async () => {
    unlockAudioOnGesture();
    acceptDrops();
    claimInput();
    agreeOnPixelRatio();
    addEventListener("tabuleiro-ready", keepOffline, { once: true });
    await bindings.default({ module_or_path: module });
  };
}
