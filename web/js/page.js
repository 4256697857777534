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
  if (text) pasted.push(text);
}

export function takePasted() {
  return pasted.shift();
}
