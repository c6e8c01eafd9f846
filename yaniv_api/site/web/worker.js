// Keeps one whole release of the scorekeeping pages, so that they open at once and offline,
// and shows pushes. Whoever serves it puts `release` in front of this text.

/** @typedef {{release: {name: string, document: string, pages: string, files: string[]}}} Released */
const worker = /** @type {ServiceWorkerGlobalScope & Released} */ (/** @type {unknown} */ (self));
const { release, registration } = worker;
const { scope } = registration;
const cacheName = `${release.name} ${scope}`;
const [documentAddress, ...files] = [release.document, ...release.files].map(
  (address) => new URL(address, scope).href,
);
const PAGES = new RegExp(`^(${release.pages})$`);
const OF_ANY_RELEASE = /\/web\/[0-9a-f]{12}\//;

async function keepRelease() {
  const requests = [new Request(documentAddress, { cache: "reload" }), ...files];
  await (await caches.open(cacheName)).addAll(requests);
  await worker.skipWaiting();
}

/** A page that is open still asks for the last release's files. A host's other sites have caches too. */
async function dropOlder() {
  const ours = [];
  for (const other of await caches.keys()) {
    const holdsOurPage = await caches.match(scope, {
      cacheName: other,
      ignoreSearch: true,
      ignoreVary: true,
    });
    if (holdsOurPage && other !== cacheName) ours.push(other);
  }
  await Promise.all(ours.slice(0, -1).map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** Another site on the host may have cleared every cache. @param {FetchEvent} event */
async function documentFor(event) {
  const kept = await caches.match(documentAddress, { cacheName, ignoreVary: true });
  if (!kept) event.waitUntil(keepRelease());
  return kept ?? fetch(event.request);
}

/** @param {Request} request */
const fileFor = async (request) =>
  (await caches.match(request.url, { cacheName, ignoreVary: true })) ??
  (await caches.match(request.url, { ignoreVary: true })) ??
  fetch(request);

/** Every push must show something, or the browser takes the permission away. @param {PushEvent} event */
function notify({ data }) {
  const { title, body, url, lang, dir } = data?.json() ?? {};
  // With the tag, it replaces the last one about that game.
  const look = { body, lang, dir, tag: url, renotify: true, icon: "/static/web/icons/192.png" };
  return registration.showNotification(title, look);
}

/** @param {Notification} notification */
async function openItsGame(notification) {
  notification.close();
  const windows = await worker.clients.matchAll({ type: "window" });
  const there = windows.find(({ url }) => new URL(url).pathname === notification.tag);
  await (there?.focus() ?? worker.clients.openWindow(notification.tag));
}

worker.addEventListener("push", (event) => event.waitUntil(notify(event)));
worker.addEventListener("notificationclick", (event) =>
  event.waitUntil(openItsGame(event.notification)),
);
worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const page = url.startsWith(scope) && url.slice(scope.length).replace(/[?#].*/, "");
  if (page !== false && PAGES.test(page)) event.respondWith(documentFor(event));
  else if (files.includes(url) || OF_ANY_RELEASE.test(url))
    event.respondWith(fileFor(event.request));
});
