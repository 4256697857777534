// The clipboard and the share sheet, for `tabuleiro_platform::text`.

/** @type {string[]} */
const pasted = [];
/** @type {boolean[]} */
const sent = [];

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

/**
 * Over plain HTTP there is no clipboard, and Safari may refuse a moment after the gesture.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    sent.push(true);
  } catch {
    sent.push(false);
  }
}

export function canShare() {
  return "share" in navigator;
}

/** @param {string} text */
export async function share(text) {
  try {
    await navigator.share(/^https?:\/\/\S+$/.test(text) ? { url: text } : { text });
    sent.push(true);
  } catch (error) {
    // The player has closed the sheet, or has pressed again while it is open.
    sent.push(error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name));
  }
}

export function takeSent() {
  return sent.shift();
}
