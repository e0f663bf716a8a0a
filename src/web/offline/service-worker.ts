// Keeps a copy of the site for playing offline. The page is always asked of the network first, so a new
// release is played at the next visit; every other file that matters has its hash in its name.
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

/** On a connection that is all but dead, the copy is used after this long. */
const PATIENCE_MS = 3000;

const home = self.registration.scope;
/** Caches belong to a whole origin, which may hold other sites and other copies of this one. */
const prefix = `saper ${home} `;
const cacheName = prefix + SITE.version;
const assets = `${home}assets/`;
const files = SITE.files.map((file) => home + file);

self.addEventListener("install", (event) => event.waitUntil(copySite()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (url === home || url === `${home}index.html`) event.respondWith(freshPage(request));
  else if (url.startsWith(assets) || files.includes(url)) event.respondWith(keptFile(request, url));
});

async function copySite(): Promise<void> {
  const cache = await caches.open(cacheName);
  const request = (url: string) =>
    new Request(url, { cache: url.startsWith(assets) ? "default" : "no-cache" });
  await cache.addAll([home, ...files].map(request));
  await self.skipWaiting();
}

/** The release before this one stays, for the tabs that are still playing it. */
async function dropOldCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function freshPage(request: Request): Promise<Response> {
  const kept = await caches.match(home, { cacheName, ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  return new Promise((resolve) => {
    fresh.then((response) => resolve(response.status < 500 ? response : kept)).catch(() => resolve(kept));
    setTimeout(() => resolve(kept), PATIENCE_MS);
  });
}

async function keptFile(request: Request, url: string): Promise<Response> {
  const where = url.startsWith(assets) ? {} : { cacheName };
  return (await caches.match(url, { ...where, ignoreVary: true })) ?? fetch(request);
}

export {};
