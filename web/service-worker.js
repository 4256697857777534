// Keeps one whole build of the site for offline play. `web/stamp` fills in which.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SITE = worker.registration.scope;
const CACHE = `${SITE} @BUILD@`;
/** @type {string[]} */
const FILES = JSON.parse(`@FILES@`);
/** @type {Record<string, number>} */
const SIZES = JSON.parse(`@SIZES@`);

/** How long the network gets to offer a newer page before the cached one is shown. */
const PATIENCE_MS = 3000;

/**
 * Refuses what a half-finished deployment or a captive portal sends in a file's place.
 * @param {string} path
 * @param {Response} response
 */
async function isGenuine(path, response) {
  if (!response.ok) return false;
  if (path === "index.html") return (await response.text()).includes("@BUILD@");
  const size = SIZES[path.replace("@BUILD@/", "")];
  return size === undefined || size === (await response.blob()).size;
}

/** The languages and the fonts' parts that an earlier build has needed. */
async function partsInUse() {
  const used = new Set();
  for (const name of (await caches.keys()).filter((it) => it.startsWith(`${SITE} `))) {
    for (const { url } of await (await caches.open(name)).keys()) {
      used.add(url.match(/(fonts|locales)\/[^/]+$/)?.[0]);
    }
  }
  return Object.keys(SIZES).flatMap((path) => (used.has(path) ? [`@BUILD@/${path}`] : []));
}

async function cacheBuild() {
  const cache = await caches.open(CACHE);
  for (const path of [...FILES, ...(await partsInUse())]) {
    if (await cache.match(path)) continue;
    const response = await fetch(path, { cache: "no-cache" });
    if (!(await isGenuine(path, response.clone()))) throw new Error(`${path} is not this build's`);
    // A copy, because a response that was redirected cannot answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(path, new Response(await response.blob(), { headers }));
  }
  await worker.skipWaiting();
}

/** An open tab may still want its own build's workers and weights, and holds a lock to say so. */
async function forgetOtherBuilds() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const { held = [] } = await navigator.locks.query();
  const wanted = [CACHE, ...held.map((lock) => lock.name)];
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SITE} `) && !wanted.includes(name)) await caches.delete(name);
  }
}

/** The page comes from the network if it can, so a new deployment shows at the next visit. */
async function page(/** @type {Request} */ request) {
  const cached = await caches.match("index.html", { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : cached)).catch(() => cached),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached)),
  ]);
}

async function file(/** @type {Request} */ request) {
  return (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(forgetOtherBuilds));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const path = request.url.slice(SITE.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") {
    event.respondWith(page(request));
    event.waitUntil(forgetOtherBuilds());
  } else if (path.startsWith("build-") || FILES.includes(path)) {
    event.respondWith(file(request));
  }
});
