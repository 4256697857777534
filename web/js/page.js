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
