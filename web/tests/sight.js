// Finds things on the canvas by their colour, as a player does, so that no test knows the layout.

/** @typedef {{ y: number, left: number, right: number }} Row */

/** @type {Record<string, number[][]>} the least and the most red, green and blue */
const COLOURS = {
  felt: [
    [0, 70, 30],
    [50, 150, 100],
  ],
  brass: [
    [205, 157, 66],
    [240, 200, 120],
  ],
};

/**
 * The rows, top to bottom, of the largest patch of a colour. Thin lines do not divide a patch.
 * @param {import("./player.js").Player} player
 * @param {"felt" | "brass"} colour
 * @returns {Promise<Row[]>}
 */
async function largestPatch(player, colour) {
  const png = (await player.look()).toString("base64");
  return player.page.evaluate(
    async ({ png, range: [least, most] }) => {
      const CELL = 3;
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const { width, height } = image;
      const paper = new OffscreenCanvas(width, height).getContext("2d");
      paper?.drawImage(image, 0, 0);
      const pixels = paper?.getImageData(0, 0, width, height).data ?? [];

      const cells = new Set();
      for (let at = 0; at < width * height; at++) {
        const has = (/** @type {number} */ channel) =>
          pixels[4 * at + channel] >= least[channel] && pixels[4 * at + channel] <= most[channel];
        if (has(0) && has(1) && has(2)) {
          cells.add(Math.floor(at / width / CELL) * width + Math.floor((at % width) / CELL));
        }
      }

      /** @type {number[]} */
      let largest = [];
      for (const first of cells) {
        const patch = [first];
        cells.delete(first);
        for (const cell of patch) {
          patch.push(
            ...[1, -1, width, -width].map((by) => cell + by).filter((it) => cells.delete(it)),
          );
        }
        if (patch.length > largest.length) largest = patch;
      }

      /** @type {Map<number, Row>} */
      const rows = new Map();
      for (const cell of largest.toSorted((a, b) => a - b)) {
        const [x, y] = [(cell % width) * CELL, Math.floor(cell / width) * CELL];
        rows.set(y, { y, left: rows.get(y)?.left ?? x, right: x + CELL });
      }
      return [...rows.values()];
    },
    { png, range: COLOURS[colour] },
  );
}

/**
 * The middle of the main button, which is the one filled with brass.
 * @param {import("./player.js").Player} player
 * @param {number} [beside] picks the button that is so many places to its right
 * @returns {Promise<[number, number]>}
 */
export async function mainButton(player, beside = 0) {
  const rows = await largestPatch(player, "brass");
  const { y, left, right } = rows[rows.length >> 1];
  return [(left + right) / 2 + beside * (right - left), y];
}

/**
 * The middle of a square of an 8×8 board, seen in perspective from the player's seat.
 * @param {import("./player.js").Player} player
 * @param {string} name such as `f5`
 * @returns {Promise<[number, number]>}
 */
export async function square(player, name) {
  const rows = await largestPatch(player, "felt");
  const [far, near] = [rows[2], rows[rows.length - 3]];
  const across = (name.charCodeAt(0) - 96.5) / 8;
  const down = (Number(name[1]) - 0.5) / 8;
  const [farWidth, nearWidth] = [far.right - far.left, near.right - near.left];
  const share = (down * farWidth) / (down * farWidth + (1 - down) * nearWidth);
  const { y, left, right } = rows[Math.floor(share * rows.length)];
  return [left + across * (right - left), y];
}
