// The page's half of working offline; `service-worker.js` is the other. Without a secure origin,
// or with storage blocked, all of this fails quietly and the game is played online.

const SITE = new URL("../../", import.meta.url).href;
const CACHE = `${SITE} @BUILD@`;

/** Tells the service worker, for as long as this tab lives, that its build is still in use. */
export function holdBuild() {
  navigator.locks?.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/**
 * Caches what the page has fetched, so that the service worker need not fetch it again.
 * @param {string} url
 * @param {Blob} content
 */
export async function keep(url, content) {
  try {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(url))) await cache.put(url, new Response(content));
  } catch {
    // The service worker tries again.
  }
}

/** Has the rest of the site fetched and cached in the background. */
async function register() {
  try {
    await navigator.serviceWorker.register(`${SITE}service-worker.js`, { updateViaCache: "none" });
  } catch {
    // The next visit tries again.
  }
}

/**
 * The rest is half as large again, and would slow the first move on a poor line. So it waits until
 * the computer has answered, the game is installed, or the visitor has stayed.
 */
export function keepOffline() {
  addEventListener("tabuleiro-answered", () => setTimeout(register, 5000), { once: true });
  addEventListener("appinstalled", register);
  setTimeout(register, 60_000);
}
