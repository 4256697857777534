// Real text fields over the canvas, for `tabuleiro_platform::text`. A tap lands on the field itself,
// so the browser raises the keyboard and composes letters as it does on any page.

/**
 * `given` and `taken` are the texts that the game last handed over and was handed.
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Input
 * @typedef {{ input: Input, given: string, taken: string, shown: boolean }} Field
 */

/** @type {Map<string, Field>} */
const fields = new Map();

/** An iPhone zooms in on a field with smaller letters. */
const LEAST_FONT = 16;

/** @type {Record<string, string>} the keys that leave a field, and what the game then hears */
const WAYS_OUT = { Enter: "", Escape: "", ArrowUp: "ArrowUp", ArrowDown: "ArrowDown", Tab: "Tab" };

const canvas = () => /** @type {HTMLElement} */ (document.getElementById("table"));

/** @type {string | undefined} the label of the field in which Enter has just been pressed */
let entered;

/** @param {string} label */
export const fieldId = (label) => `field-${encodeURIComponent(label)}`;

/**
 * @param {KeyboardEvent} event
 * @param {string} label
 */
function leaveByKey(event, label) {
  // Safari ends a composition before the Enter that ends it, which then has this code.
  if (!(event.key in WAYS_OUT) || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  if (event.key === "Enter") entered = label;
  canvas().focus();
  const key = event.key === "Tab" && event.shiftKey ? "ArrowUp" : WAYS_OUT[event.key];
  for (const type of key ? ["keydown", "keyup"] : []) {
    canvas().dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  }
}

/**
 * @param {string} label
 * @param {number} limit
 * @returns {Field}
 */
function create(label, limit) {
  const input = document.createElement(limit ? "input" : "textarea");
  Object.assign(input, { className: "field", readOnly: !limit, spellcheck: false });
  Object.assign(
    input,
    { autocomplete: "off", enterKeyHint: "done" },
    limit && { maxLength: limit },
  );
  input.setAttribute("aria-label", label);
  input.id = fieldId(label);
  input.addEventListener("keydown", (event) =>
    leaveByKey(/** @type {KeyboardEvent} */ (event), label),
  );
  // The game would take a paste that reaches the document for a game to open.
  for (const type of ["paste", "copy", "cut"]) {
    input.addEventListener(type, (event) => event.stopPropagation());
  }
  document.body.append(input);
  if (!limit) {
    input.addEventListener("focus", () => input.select());
    focusField(label);
  }
  const field = { input, given: "", taken: "", shown: true };
  fields.set(label, field);
  return field;
}

/**
 * @param {string} label
 * @param {string} text
 * @param {number} limit
 * @param {Float32Array} area
 * @param {Float32Array} clip
 * @param {number} zoom
 */
export function showField(label, text, limit, [left, top, right, bottom], clip, zoom) {
  const field = fields.get(label) ?? create(label, limit);
  const { input } = field;
  // Setting the value ends a composition, so only the game's own changes do it.
  if (text !== field.given && text !== field.taken) input.value = text;
  const hidden = [clip[1] - top, right - clip[2], bottom - clip[3], clip[0] - left];
  Object.assign(input.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
    fontSize: `${LEAST_FONT * Math.max(zoom, 1)}px`,
    clipPath: `inset(${hidden.map((edge) => `${Math.max(edge, 0)}px`).join(" ")})`,
  });
  Object.assign(field, { given: text, taken: input.value, shown: true });
  return input.value;
}

/** @param {string} label */
export function focusField(label) {
  // Moving the focus calls into the game, which has to wait for its frame to end.
  setTimeout(() => fields.get(label)?.input.focus({ preventScroll: true }));
}

/** @param {string} label */
export function takeEntered(label) {
  const was = entered === label;
  if (was) entered = undefined;
  return was;
}

export function sweepFields() {
  for (const [label, field] of fields) {
    if (!field.shown) {
      fields.delete(label);
      setTimeout(() => {
        if (document.activeElement === field.input) canvas().focus();
        field.input.remove();
      });
    }
    field.shown = false;
  }
}
