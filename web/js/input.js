// The game leaves the browser's default actions on, since pasting needs them. This switches off
// those that would fight its controls.

import { isFullScreen, setFullScreen } from "./page.js";

const KEYS = ["Tab", "Backspace", "/", "'"];
const SHORTCUTS = ["o", "s", "y", "z"];

export function claimInput() {
  const canvas = /** @type {HTMLElement} */ (document.getElementById("table"));
  const claim = (/** @type {Event} */ event) => event.preventDefault();
  canvas.addEventListener("contextmenu", claim);
  canvas.addEventListener("wheel", claim, { passive: false });
  // Otherwise a tap is followed by a mouse click, on a field that the tap has just brought up.
  canvas.addEventListener("touchend", (event) => {
    if (event.cancelable) claim(event);
    canvas.focus();
  });
  // Safari's pinch.
  canvas.addEventListener("gesturestart", claim);
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === 1) claim(event);
  });
  canvas.addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey;
    if (shortcut ? SHORTCUTS.includes(event.key.toLowerCase()) : KEYS.includes(event.key)) {
      claim(event);
    }
  });
  // The browser's own full screen cannot be seen or left by a page, so the setting would not follow.
  addEventListener("keydown", (event) => {
    if (event.key !== "F11" || event.repeat || isFullScreen() === undefined) return;
    claim(event);
    setFullScreen(!isFullScreen());
  });
  addEventListener("tabuleiro-ready", () => canvas.focus());
}
