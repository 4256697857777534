// What `tabuleiro_platform::page` calls.

export { part } from "./parts.js";

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
}

/** @returns {string | undefined} */
export function takeLink() {
  const link = location.hash.slice(1);
  if (!link) return undefined;
  history.replaceState(history.state, "", address());
  return link;
}

export function address() {
  return location.href.split("#")[0];
}

/** @returns {string | undefined} */
export function server() {
  const mark = document.querySelector("meta[name=tabuleiro-server]")?.getAttribute("content");
  return mark ? new URL(mark, location.href).href : undefined;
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
  // As a new node, so that the same answer is heard a second time.
  document.getElementById("status")?.replaceChildren(text);
}

export function failGraphics() {
  setTimeout(() => dispatchEvent(new Event("tabuleiro-graphics-failed")));
}

/** How many of the game's pages the present entry of the history has open. */
const depth = () => Number(history.state?.pages ?? 0);
/** Until when the history is taken to be on its way to where the game has sent it. */
let travelling = 0;
let hasGoneBack = false;

addEventListener("popstate", () => {
  hasGoneBack = Date.now() > travelling;
  travelling = 0;
});

/**
 * One entry for each page, made as it opens: browsers skip entries that no gesture has led to.
 * @param {number} open
 */
export function followPages(open) {
  if (Date.now() < travelling) return open;
  const left = hasGoneBack ? Math.min(open, depth()) : open;
  hasGoneBack = false;
  try {
    if (depth() < left) history.pushState({ pages: depth() + 1 }, "");
  } catch {
    // Safari allows only so many a minute. A later frame tries again.
  }
  if (depth() > left) {
    travelling = Date.now() + 2000;
    history.go(left - depth());
  }
  return left;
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
 * The whole page goes, not just the canvas, so that the text fields go with it.
 * @param {boolean} on
 */
export function setFullScreen(on) {
  if (isFullScreen() !== !on) return;
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // The game sees a refusal by asking `isFullScreen`.
  change.catch(() => {});
}
