// The screen as plain HTML, for screen readers. The game gives a tree of nodes (`src/ui/node.rs`), and
// an element lives for as long as its node's key does, so that a reader keeps its place.

import { fieldId } from "./fields.js";

/**
 * @typedef {{ key: number, role: string, state: any, name: string, detail: string, children: Node[] }} Node
 * @typedef {object} Mirrored
 * @property {HTMLElement} element
 * @property {(node: Node) => void} show
 * @property {HTMLElement} [inside] where its children go
 * @property {string} [shown]
 */

const root = () => /** @type {HTMLElement} */ (document.getElementById("mirror"));

/** @type {Map<string, Mirrored>} */
let mirrored = new Map();
/** @type {string[]} */
const deeds = [];
/** Whether the player is using these controls, and not the canvas. */
let isInUse = false;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} [properties]
 * @param {(HTMLElement | string)[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {number} key
 * @param {unknown} deed
 */
function act(key, deed) {
  isInUse = true;
  deeds.push(JSON.stringify([key, deed]));
}

/** @param {HTMLElement} element */
const plain = (element) => ({
  element,
  show: (/** @type {Node} */ node) => void (element.textContent = node.name),
});

/** @param {number} key */
function button(key) {
  const element = make("button", { type: "button", onclick: () => act(key, "press") });
  const show = (/** @type {Node} */ { role, name, detail }) => {
    element.textContent = name;
    element.title = detail;
    // Unlike `disabled`, this leaves the focus where it is.
    element.setAttribute("aria-disabled", String(role === "disabled"));
  };
  return { element, show };
}

/**
 * @param {HTMLInputElement} input
 * @param {(node: Node) => object} properties
 */
function labelled(input, properties) {
  const text = make("span");
  const show = (/** @type {Node} */ node) => {
    text.textContent = node.name;
    Object.assign(input, { title: node.detail }, properties(node));
  };
  return { element: make("label", {}, input, text), show };
}

/** @param {KeyboardEvent} event */
function walk(event) {
  const cell = /** @type {HTMLElement} */ (event.target).closest("td");
  const row = cell?.closest("tr");
  if (!cell || !row) return;
  const inRow = (/** @type {Element | null} */ other) =>
    other?.children[Math.min(cell.cellIndex, other.children.length - 1)];
  const next = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
    ArrowUp: inRow(row.previousElementSibling),
    ArrowDown: inRow(row.nextElementSibling),
    Home: row.firstElementChild,
    End: row.lastElementChild,
  }[event.key];
  if (next !== undefined) event.preventDefault();
  next?.querySelector("button")?.focus();
}

/** @type {Record<string, (key: number, parent: number) => Mirrored>} */
const ROLES = {
  screen() {
    const [title, inside] = [make("h1", { tabIndex: -1 }), make("div")];
    return { ...plain(title), element: make("div", {}, title, inside), inside };
  },
  dialog() {
    const element = make("div", { tabIndex: -1 });
    element.setAttribute("role", "dialog");
    return {
      element,
      show: ({ name }) => element.setAttribute("aria-label", name),
      inside: element,
    };
  },
  heading: () => plain(make("h2")),
  text: () => plain(make("p")),
  button,
  switch(key) {
    const input = make("input", { type: "checkbox", onclick: () => act(key, "press") });
    input.setAttribute("role", "switch");
    return labelled(input, ({ state }) => ({ checked: state }));
  },
  choice() {
    const [legend, inside] = [make("legend"), make("div")];
    return { ...plain(legend), element: make("fieldset", {}, legend, inside), inside };
  },
  option(key, parent) {
    const input = make("input", {
      type: "radio",
      name: String(parent),
      onclick: () => act(key, "press"),
    });
    return labelled(input, ({ state }) => ({ checked: state }));
  },
  slider(key) {
    const input = make("input", { type: "range", oninput: () => act(key, { set: input.value }) });
    return labelled(input, ({ state: [value, min, max, step] }) => ({ min, max, step, value }));
  },
  stepper(key) {
    const legend = make("legend");
    const steps = [-1, 1].map((step) =>
      make("button", { onclick: () => act(key, { step }) }, step < 0 ? "←" : "→"),
    );
    return { ...plain(legend), element: make("fieldset", {}, legend, ...steps) };
  },
  // The field itself lies over the canvas.
  field() {
    const element = make("div");
    return { element, show: ({ name }) => element.setAttribute("aria-owns", fieldId(name)) };
  },
  prompt(key) {
    const input = make("input", {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
      maxLength: 80,
    });
    const { element, show } = labelled(input, () => ({}));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      act(key, { set: input.value });
      input.value = "";
    };
    // The game would take a paste that reaches the document for a game to open.
    return {
      element: make(
        "form",
        { onsubmit, onpaste: (/** @type {Event} */ it) => it.stopPropagation() },
        element,
      ),
      show,
    };
  },
  board() {
    const [caption, inside] = [make("caption"), make("tbody", { onkeydown: walk })];
    const element = make("table", {}, caption, inside);
    element.setAttribute("role", "grid");
    return { ...plain(caption), element, inside };
  },
  row() {
    const element = make("tr");
    return { element, show() {}, inside: element };
  },
  place(key) {
    const { element, show } = button(key);
    return { element: make("td", {}, element), show };
  },
};

/**
 * Makes an element's children those of some nodes, and moves none that can stay.
 * @param {HTMLElement} inside
 * @param {Node[]} nodes
 * @param {number} parent
 * @param {Map<string, Mirrored>} earlier
 */
function fill(inside, nodes, parent, earlier) {
  const elements = nodes.map((node) => {
    const role = node.role === "disabled" ? "button" : node.role;
    const own = earlier.get(`${role} ${node.key}`) ?? ROLES[role](node.key, parent);
    mirrored.set(`${role} ${node.key}`, own);
    const shown = JSON.stringify({ ...node, children: undefined });
    if (own.shown !== shown) own.show(node);
    own.shown = shown;
    if (own.inside) fill(own.inside, node.children, node.key, earlier);
    return own.element;
  });
  for (const child of Array.from(inside.children)) {
    if (!elements.includes(/** @type {HTMLElement} */ (child))) child.remove();
  }
  elements.forEach((element, at) => {
    if (inside.children[at] !== element) inside.insertBefore(element, inside.children[at] ?? null);
  });
}

/** @param {Node} tree */
function update(tree) {
  const controls = () => [...root().querySelectorAll("button, input")];
  const [earlier, page] = [mirrored, root().firstElementChild];
  const place = controls().indexOf(/** @type {Element} */ (document.activeElement));
  mirrored = new Map();
  fill(root(), [tree], 0, earlier);
  if (!isInUse || document.activeElement?.matches("#mirror *, .field")) return;
  // A new page is read from its start. On the same one, the focus goes to what took its place.
  const next = page === root().firstElementChild && controls()[place];
  /** @type {HTMLElement | null} */ (next || root().querySelector("[tabindex]"))?.focus();
}

/**
 * @param {string} nodes
 * @param {string} name
 */
export function mirror(nodes, name) {
  root().setAttribute("aria-label", name);
  // Moving the focus calls into the game, which has to wait for its frame to end.
  setTimeout(() => update(JSON.parse(nodes)));
}

export function takeDeed() {
  return deeds.shift();
}

addEventListener(
  "focusin",
  ({ target }) => (isInUse ||= root().contains(/** @type {Element} */ (target))),
);
for (const type of ["pointerdown", "keydown"]) {
  document
    .getElementById("table")
    ?.addEventListener(type, (event) => (isInUse &&= !event.isTrusted));
}
