// What `tabuleiro_platform::page` calls.

/** @returns {string | undefined} */
export function takeLink() {
  const link = location.hash.slice(1);
  if (!link) return undefined;
  history.replaceState(null, "", address());
  return link;
}

export function address() {
  return location.href.split("#")[0];
}

let announced = false;

export function ready() {
  if (announced) return;
  announced = true;
  // Listeners move the focus, which calls into the game: that has to wait for its frame to end.
  setTimeout(() => dispatchEvent(new Event("tabuleiro-ready")));
}

/** @param {string} text */
export function setStatus(text) {
  const line = document.getElementById("status");
  if (line && line.textContent !== text) line.textContent = text;
}

/** @type {string[]} */
const pasted = [];

/** @type {Record<string, string>} */
const PASTE_HERE = { en: "Paste here:", pt: "Cole aqui:", es: "Pega aquí:" };

export async function requestPaste() {
  // A prompt blocks, so it must not open inside the game's frame.
  await Promise.resolve();
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(PASTE_HERE[document.documentElement.lang]);
  }
  if (text !== null) pasted.push(text);
}

export function takePasted() {
  return pasted.shift();
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function isHandheld() {
  return coarsePointer.matches;
}

/** @returns {boolean | undefined} */
export function isFullScreen() {
  return document.fullscreenEnabled ? document.fullscreenElement !== null : undefined;
}

/**
 * The whole page goes, not just the canvas, so that egui's text input goes with it.
 * @param {boolean} on
 */
export function setFullScreen(on) {
  if (isFullScreen() !== !on) return;
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // The game sees a refusal by asking `isFullScreen`.
  change.catch(() => {});
}

/** egui does this as a finger lifts, but only if a frame has seen that finger on the field. */
export function showKeyboard() {
  // Moving the focus calls into the game, which has to wait for its frame to end.
  setTimeout(() => {
    const input = document.getElementById("egui_text_agent");
    if (!input) return;
    input.hidden = false;
    input.focus();
  });
}
