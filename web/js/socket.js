// WebSockets for `tabuleiro-client`, which polls them.

/** @typedef {{ socket?: WebSocket, unsent: string[], received: string[] }} Line */

/** @type {Map<number, Line>} */
const lines = new Map();
let count = 0;

// The game stands still in a hidden tab, so the tab's title tells that a friend has come or moved.
const TITLE = document.title;
document.addEventListener("visibilitychange", () => (document.title = TITLE));

/** @param {string} url */
export function open(url) {
  /** @type {Line} */
  const line = { unsent: [], received: [] };
  try {
    const socket = new WebSocket(url);
    socket.addEventListener("open", () => line.unsent.splice(0).forEach((it) => socket.send(it)));
    socket.addEventListener("message", ({ data }) => {
      line.received.push(String(data));
      if (document.hidden && String(data).startsWith('{"log"')) document.title = `● ${TITLE}`;
    });
    line.socket = socket;
  } catch {
    // A secure page may not open a plain socket. `receive` reports it as closed.
  }
  lines.set(++count, line);
  return count;
}

/**
 * @param {number} id
 * @param {string} text
 */
export function send(id, text) {
  const line = lines.get(id);
  if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(text);
  else line?.unsent.push(text);
}

/** @param {number} id */
export function receive(id) {
  const line = lines.get(id);
  if (line?.received.length) return line.received.shift();
  if (!line?.socket || line.socket.readyState > WebSocket.OPEN) throw new Error("closed");
  return undefined;
}

/** @param {number} id */
export function close(id) {
  lines.get(id)?.socket?.close();
  lines.delete(id);
}
