// The service worker. The build puts HASHES and EXTRAS before this: the files that a visit needs,
// with their hashes, and those that are fetched when first used.
/* global HASHES, EXTRAS */

const ROOT = registration.scope;
const opened = () => caches.open(`wordsieve ${ROOT}`);

/** A file at the top keeps its name from version to version, so its key holds its hash. */
const keyOf = (path) => ROOT + (path.includes("/") ? path : `${path}?${encodeURIComponent(HASHES[path])}`);

async function store(cache, path) {
  if (await cache.match(keyOf(path))) return;
  const response = await fetch(ROOT + path, { cache: "no-cache", integrity: `sha256-${HASHES[path]}` });
  await cache.put(keyOf(path), new Response(response.body, response)); // which forgets any redirect
}

addEventListener("install", (event) => event.waitUntil(
  opened().then((cache) => Promise.all(Object.keys(HASHES).map((path) => store(cache, path))))));

async function dropOlderFiles() {
  const cache = await opened(), kept = new Set([...Object.keys(HASHES), ...EXTRAS].map(keyOf));
  const older = (await cache.keys()).filter(({ url }) => !kept.has(url) && url !== `${ROOT}shared`);
  await Promise.all(older.map((request) => cache.delete(request)));
  await clients.claim();
}

addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));

addEventListener("message", (event) => event.waitUntil(clients.matchAll({ includeUncontrolled: true })
  .then((tabs) => tabs.filter(({ url }) => url.startsWith(ROOT)).length < 2 && skipWaiting())));

async function receive(request) {
  await (await opened()).put(`${ROOT}shared`, new Response(await request.formData()));
  return Response.redirect(`${ROOT}?shared`, 303);
}

async function serve(path, request) {
  return (await (await opened()).match(keyOf(path))) ?? fetch(request);
}

addEventListener("fetch", (event) => {
  const { request } = event, path = request.url.split(/[?#]/)[0].slice(ROOT.length) || "index.html";
  if (!request.url.startsWith(ROOT)) return;
  if (request.method === "POST" && path === "share") event.respondWith(receive(request));
  else if (Object.hasOwn(HASHES, path)) event.respondWith(serve(path, request));
});
