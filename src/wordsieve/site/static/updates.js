// The page's side of the service worker: working offline, new versions, and what is shared to us.

const ROOT = new URL("..", import.meta.url);
const { serviceWorker } = navigator;
const isShared = new URLSearchParams(location.search).has("shared");

/** This comes after the engine has loaded, so that nothing is downloaded twice. */
export const keepOffline = () => serviceWorker?.register(new URL("sw.js", ROOT)).catch(() => {});

// A new version waits until the page is opened afresh, in the only tab. So it interrupts nothing.
// It also waits if something was shared, which a reload would lose.
serviceWorker?.getRegistration(ROOT).then((registration) => {
  if (!registration?.waiting || !serviceWorker.controller || isShared) return;
  serviceWorker.onmessage = () => location.reload();
  registration.waiting.postMessage(import.meta.url);
});

/** The `file` or the `text` that was sent from the share sheet, if the page was opened by that. */
export async function received() {
  if (!isShared) return {};
  history.replaceState(null, "", ROOT.pathname + location.hash);
  const cache = await caches.open(`wordsieve ${ROOT}`), address = new URL("shared", ROOT);
  const form = await (await cache.match(address))?.formData();
  await cache.delete(address);
  return { file: form?.get("file")?.size ? form.get("file") : null, text: form?.get("text") };
}
