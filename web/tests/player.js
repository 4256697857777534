// Someone at the game in one tab.

import { screenshot, until } from "./browser.js";

/** Indices in the standard layout of a gamepad. */
const BUTTONS = { A: 0, B: 1, RB: 5, LT: 6 };

/** The keys that lead a new visitor to the field for a new player's name. */
export const TO_NEW_PLAYER =
  "Tab Tab Tab Tab Tab Tab Tab Tab Enter Tab Tab Tab Tab Tab Tab Tab Enter";

/** Runs in the page before the game: a gamepad, and a note of all that is announced or played. */
export function instrument() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = {
    index: 0,
    id: "Test pad",
    connected: true,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons,
  };
  const spy = {
    pad,
    plugged: false,
    polls: 0,
    draws: 0,
    watched: false,
    said: /** @type {string[]} */ ([]),
    audio: /** @type {BaseAudioContext | undefined} */ (undefined),
  };
  Object.assign(navigator, { getGamepads: () => (spy.polls++, spy.plugged ? [pad] : []) });
  // Software takes many times longer over a frame than the game does, so only the frames that a
  // test looks at are rasterised.
  const webGl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(webGl).filter((it) =>
    /^(draw(Arrays|Elements)|blitFrame)/.test(it),
  )) {
    const draw = Reflect.get(webGl, name);
    Reflect.set(
      webGl,
      name,
      /** @this {unknown} */ function (/** @type {unknown[]} */ ...args) {
        if (name.startsWith("drawElements")) spy.draws++;
        if (spy.watched) draw.apply(this, args);
      },
    );
  }
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    spy.audio = this;
    return resume.call(this);
  };
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target === document.getElementById("status"))
        spy.said.push(addedNodes[0]?.textContent ?? "");
    }
  }).observe(document, { childList: true, subtree: true });
  Object.assign(window, { spy });
  return spy;
}

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").JSHandle<ReturnType<typeof instrument>>} spy
   */
  constructor(page, spy) {
    this.page = page;
    this.spy = spy;
  }

  /**
   * Opens the game in a new tab, and waits for its first screen.
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  static async arrive(page, url) {
    await page.addInitScript(instrument);
    await page.goto(url);
    return new Player(page, await firstScreen(page));
  }

  async reload() {
    await this.page.reload();
    this.spy = await firstScreen(this.page);
  }

  /** Waits for some of the game's updates, in each of which it looks for gamepads. */
  async updates(count = 6) {
    await this.spy.evaluate(async (spy, count) => {
      for (let seen = 0, polls = spy.polls; seen < count; polls = spy.polls) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        if (spy.polls > polls) seen++;
      }
    }, count);
  }

  /** Waits until the game is idle, and draws no more frames. */
  async settle() {
    const draws = () => this.spy.evaluate((spy) => spy.draws);
    await until("the game stops drawing", async () => {
      const before = await draws();
      await this.updates(3);
      return before === (await draws());
    });
  }

  /**
   * The screen as a PNG, once it is still.
   * @param {string} [name] under which it is also kept
   */
  async look(name) {
    await this.settle();
    await this.spy.evaluate((spy) => {
      spy.watched = true;
      // Any window event makes the game draw.
      document.getElementById("table")?.blur();
      document.getElementById("table")?.focus();
    });
    await this.settle();
    const picture = await screenshot(this.page, name);
    await this.spy.evaluate((spy) => (spy.watched = false));
    return picture;
  }

  /** @param {string} key */
  async type(key) {
    await this.page.keyboard.press(key);
    await this.updates();
  }

  /** @param {string} keys separated by spaces */
  async typeAll(keys) {
    for (const key of keys.split(" ")) await this.type(key);
  }

  /**
   * Uses a control as a screen reader does: by its role and name, with no pointer.
   * @param {Parameters<import("playwright-core").Page["getByRole"]>[0]} role
   * @param {string | RegExp} name
   */
  async use(role, name) {
    const control = this.page.getByRole(role, { name, exact: true, disabled: false }).first();
    await control.press("Space");
    await this.updates();
  }

  /** @param {string} text a move or a question */
  async say(text) {
    const field = this.page.getByRole("textbox", { name: "Move or question" });
    await field.fill(text);
    await field.press("Enter");
  }

  /**
   * Asks a question, and gives the answer.
   * @param {string} text
   * @param {RegExp} answer
   */
  async ask(text, answer) {
    const heard = await this.spy.evaluate(({ said }) => said.length);
    await this.say(text);
    let lines = "";
    await until(`an answer to ${text}`, async () =>
      answer.test(
        (lines = await this.spy.evaluate(({ said }, from) => said.slice(from).join("\n"), heard)),
      ),
    );
    return lines.match(answer) ?? [];
  }

  /** Plays the first legal move, if there is one to make, and tells whether there was. */
  async playAnyMove() {
    const [, first] = await this.ask("moves", /Legal moves: ([^,\n]+)|You have no move/);
    if (first) await this.say(first);
    return Boolean(first);
  }

  /** Whether a game's end offers its buttons. */
  async isAtTheEnd() {
    return (await this.page.getByRole("button", { name: "Rematch" }).count()) > 0;
  }

  async plugInGamepad() {
    await this.spy.evaluate((spy) => (spy.plugged = true));
    await this.hears(/Gamepad connected/);
  }

  /** @param {keyof typeof BUTTONS} button */
  async press(button) {
    for (const pressed of [true, false]) {
      await this.spy.evaluate(
        (spy, { index, pressed }) => (spy.pad.buttons[index] = { pressed, value: Number(pressed) }),
        { index: BUTTONS[button], pressed },
      );
      await this.updates(pressed ? 1 : 6);
    }
  }

  /**
   * Waits for the game to announce these things in any order, and forgets all up to the last.
   * @param {RegExp[]} sentences
   */
  async hears(...sentences) {
    await until(`the game says ${sentences}`, () =>
      this.spy.evaluate(({ said }, sentences) => {
        const places = sentences.map((sentence) => said.findIndex((it) => sentence.test(it)));
        return !places.includes(-1) && said.splice(0, Math.max(...places) + 1);
      }, sentences),
    );
  }

  /** @returns {Promise<string[][]>} each stored game's actions, up to its cursor */
  savedGames() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("tabuleiro/games/"))
        .map(([, text]) => JSON.parse(text).record)
        .map(({ moves, ply }) => moves.slice(0, ply)),
    );
  }

  /**
   * Waits until the only stored game has so many actions, and gives them.
   * @param {number} count
   */
  async played(count) {
    await until(
      `${count} actions are saved`,
      async () => (await this.savedGames())[0]?.length === count,
    );
    return (await this.savedGames())[0];
  }
}

/** @param {import("playwright-core").Page} page */
async function firstScreen(page) {
  await page.waitForSelector("#cover:not([data-state=loading])", { state: "attached" });
  if ((await page.getAttribute("#cover", "data-state")) !== "ready") {
    throw new Error(await page.innerText("#cover"));
  }
  await page.waitForSelector("#cover", { state: "hidden" });
  return page.evaluateHandle(
    () => /** @type {ReturnType<typeof instrument>} */ (Reflect.get(window, "spy")),
  );
}
