// The static page's service worker: it keeps the page's files, so that one visit is enough.

// checkers-cli/wasm/build fills in these two.
const VERSION = "";
const FILES = /** @type {string[]} */ ([]);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the page may share a host, each in a folder of its own.
const PREFIX = `checkers ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
/** It is large, and most visits never need it. */
const BOOK = new URL("book.bin", worker.registration.scope).href;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

/** A new version takes over only once no tab runs the old one, so the two are never mixed. */
async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  // Some hosts redirect index.html to its folder, and a page may not be a kept redirection.
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await cache.match(url, { ignoreSearch: true, ignoreVary: true });
  if (kept) return kept;
  if (url !== BOOK) return fetch(request);
  // The page does without the book, so being offline is no error.
  const unavailable = () => new Response(null, { status: 503 });
  const response = await fetch(url, { cache: "no-cache" }).catch(unavailable);
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
