// Keeps one whole release of the scorekeeping pages, so that they open at once and offline.
// The server puts `release` in front of this text.

/** @typedef {{release: {name: string, files: string[]}}} Released */
const worker = /** @type {ServiceWorkerGlobalScope & Released} */ (/** @type {unknown} */ (self));
const { name: cacheName, files } = worker.release;
const OFFLINE_PAGES = /^\/(rules|history|groups|(scorecards|groups)\/[0-9a-f-]{36}(\/start)?)?$/;

async function keepRelease() {
  await (await caches.open(cacheName)).addAll(files);
  await worker.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((other) => other !== cacheName);
  await Promise.all(others.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** @param {string} path @param {Request} request */
async function keptOrFetched(path, request) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const path = OFFLINE_PAGES.test(pathname) ? "/" : pathname;
  if (files.includes(path)) event.respondWith(keptOrFetched(path, event.request));
});
