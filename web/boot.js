// The loading screen. It is inlined in the page, so it can explain any download that fails.

const ENGLISH = {
  loading: "Fetching the table…",
  starting: "Setting out the pieces…",
  retry: "Try again",
  old: "This browser is too old for Tabuleiro. A current Chrome, Edge, Firefox or Safari will run it.",
  webgl:
    "Tabuleiro draws with WebGL2, which this browser lacks or has switched off. Turn on graphics acceleration, or try another browser.",
  download: "The game could not be downloaded. Check your connection and try again.",
  graphics: "The graphics stopped working. Your saved games are safe.",
  crash: "The game met an error and had to stop. Your saved games are safe.",
};

/** @type {Record<string, typeof ENGLISH>} */
const LANGUAGES = {
  en: ENGLISH,
  pt: {
    loading: "Buscando a mesa…",
    starting: "Arrumando as peças…",
    retry: "Tentar de novo",
    old: "Este navegador é antigo demais para o Tabuleiro. Use uma versão atual do Chrome, Edge, Firefox ou Safari.",
    webgl:
      "O Tabuleiro desenha com WebGL2, que este navegador não tem ou desativou. Ative a aceleração gráfica ou tente outro navegador.",
    download: "Não foi possível baixar o jogo. Verifique a conexão e tente de novo.",
    graphics: "Os gráficos pararam de funcionar. Suas partidas salvas estão a salvo.",
    crash: "O jogo encontrou um erro e teve de parar. Suas partidas salvas estão a salvo.",
  },
  es: {
    loading: "Trayendo la mesa…",
    starting: "Colocando las fichas…",
    retry: "Reintentar",
    old: "Este navegador es demasiado antiguo para Tabuleiro. Usa una versión actual de Chrome, Edge, Firefox o Safari.",
    webgl:
      "Tabuleiro dibuja con WebGL2, que este navegador no tiene o ha desactivado. Activa la aceleración gráfica o prueba otro navegador.",
    download: "No se pudo descargar el juego. Comprueba la conexión y vuelve a intentarlo.",
    graphics: "Los gráficos dejaron de funcionar. Tus partidas guardadas están a salvo.",
    crash: "El juego encontró un error y tuvo que detenerse. Tus partidas guardadas están a salvo.",
  },
};

/** The smallest module that declares a vector, which only a browser with wasm SIMD accepts. */
const VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const cover = element("cover");
const language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
const words = LANGUAGES[language];

/**
 * @param {keyof typeof ENGLISH} sentence
 * @param {string} detail
 */
function say(sentence, detail = "") {
  if (element("sentence").textContent !== words[sentence]) {
    element("sentence").textContent = words[sentence];
  }
  element("detail").textContent = detail;
}

/**
 * Shows the first failure; later ones follow from it.
 * @param {keyof typeof ENGLISH} sentence
 * @param {unknown} [cause]
 */
function fail(sentence, cause) {
  if (cover.dataset.state === "failed") return;
  cover.dataset.state = "failed";
  say(sentence, cause instanceof Error ? cause.message : "");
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
    start = await game.load(showProgress);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "old" : "download", error);
  }
  await start().catch((error) => fail("crash", error));
}

document.documentElement.lang = language;
element("retry").textContent = words.retry;
element("retry").addEventListener("click", () => location.reload());
say("loading");
void boot();
