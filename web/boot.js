// The loading screen. It is inlined in the page, so it can explain any download that fails.

/** @typedef {"loading" | "starting" | "retry" | "old" | "webgl" | "download" | "graphics" | "crash"} Sentence */

/**
 * Each language's `loading-` messages, which `web/stamp` takes from its folder.
 * @type {Record<string, Record<Sentence, string>>}
 */
const LANGUAGES = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** The smallest module that declares a vector, which only a browser with wasm SIMD accepts. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const cover = element("cover");

/** The language of the settings, or else the browser's. */
function firstLanguage() {
  const codes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  try {
    codes.unshift(JSON.parse(localStorage["tabuleiro/settings.json"]).language);
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  return codes.find((code) => code in LANGUAGES) ?? "en";
}

const language = firstLanguage();

/** In the language that the page has now, which the game may have changed. */
const words = () => ({ ...LANGUAGES.en, ...LANGUAGES[document.documentElement.lang] });

/**
 * @param {Sentence} sentence
 * @param {string} detail
 */
function say(sentence, detail = "") {
  if (element("sentence").textContent !== words()[sentence]) {
    element("sentence").textContent = words()[sentence];
  }
  element("detail").textContent = detail;
}

/**
 * Shows the first failure; later ones follow from it.
 * @param {Sentence} sentence
 * @param {unknown} [cause]
 */
function fail(sentence, cause) {
  if (cover.dataset.state === "failed") return;
  cover.dataset.state = "failed";
  say(sentence, cause instanceof Error ? cause.message : "");
  element("retry").textContent = words().retry;
  element("retry").focus();
}

/**
 * @param {number} received
 * @param {number} total
 */
function showProgress(received, total) {
  if (cover.dataset.state !== "loading") return;
  const megabytes = (/** @type {number} */ bytes) =>
    (bytes / 1e6).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  element("progress").setAttribute("value", String(received / total));
  if (received < total) say("loading", `${megabytes(received)} / ${megabytes(total)} MB`);
  else say("starting");
}

function isModern() {
  return (
    "DecompressionStream" in window &&
    "WebAssembly" in window &&
    WebAssembly.validate(new Uint8Array(VECTOR_MODULE))
  );
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** A panic in the game is a trap, after which nothing in it can be trusted. */
function watchForCrashes() {
  const failOnTrap = (/** @type {unknown} */ error) => {
    if (error instanceof WebAssembly.RuntimeError) fail("crash");
  };
  addEventListener("error", (event) => failOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => failOnTrap(event.reason));
  element("table").addEventListener("webglcontextlost", () => fail("graphics"));
  addEventListener("tabuleiro-graphics-failed", () => fail("graphics"));
}

async function boot() {
  if (!isModern()) return fail("old");
  if (!hasWebGl2()) return fail("webgl");
  watchForCrashes();
  addEventListener("tabuleiro-ready", () => {
    if (cover.dataset.state === "loading") cover.dataset.state = "ready";
  });
  let start;
  try {
    const path = "./@BUILD@/js/game.js";
    /** @type {typeof import("./js/game.js")} */
    const game = await import(path);
    start = await game.load(showProgress, language);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "old" : "download", error);
  }
  await start().catch((error) => fail("crash", error));
}

document.documentElement.lang = language;
element("retry").addEventListener("click", () => location.reload());
say("loading");
void boot();
