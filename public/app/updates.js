// Registers the service worker, keeps its cache whole and looks for new releases.
// The app reads the notes left on <html>.

const CHECK_INTERVAL_MS = 60_000;
/** An installed app is resumed, not reloaded, so coming back is the moment to look. */
const COMING_BACK = ["visibilitychange", "pageshow", "focus"];

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * @param {"data-checked" | "data-offline" | "data-update"} name
 * @param {boolean} isTrue
 */
function note(name, isTrue) {
  document.documentElement.toggleAttribute(name, isTrue);
  dispatchEvent(new Event("nuleen-release"));
}

/**
 * Sends the active service worker a request, and notes whether its cache is whole after that.
 * @param {"check" | "refill"} request
 */
async function askWorker(request) {
  const worker = (await navigator.serviceWorker?.getRegistration().catch(() => undefined))?.active;
  /** @type {boolean} */
  const isWhole = await new Promise((resolve) => {
    if (!worker) return resolve(false);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data === true);
    worker.postMessage(request, [port2]);
  });
  note("data-offline", isWhole);
  note("data-checked", true);
  return isWhole;
}

/** Any app on the origin can clear our cache, and no event tells of it. */
async function keepCacheWhole() {
  if (!(await askWorker("check"))) await askWorker("refill");
}

/** With a release waiting, the reload follows its taking over: an earlier one could beat it. */
export function reloadIntoNewest() {
  if (registration?.waiting && navigator.serviceWorker.controller)
    registration.waiting.postMessage("take-over");
  else location.reload();
}

export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  keepCacheWhole();
  if (!workers) return;
  for (const event of [...COMING_BACK, "online"])
    addEventListener(event, () => document.hidden || keepCacheWhole());
  workers.addEventListener("controllerchange", keepCacheWhole);
  addEventListener("nuleen-update", reloadIntoNewest);

  const registered = await workers.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
  if (!registered) return;
  registration = registered;
  const noteWaiting = () => registered.waiting && registered.active && note("data-update", true);
  const follow = () => registered.installing?.addEventListener("statechange", noteWaiting);
  registered.addEventListener("updatefound", follow);
  follow();
  noteWaiting();

  let lastCheck = -Infinity;
  const check = () => {
    if (document.hidden || Math.abs(Date.now() - lastCheck) < CHECK_INTERVAL_MS) return;
    lastCheck = Date.now();
    registered.update().catch(() => {});
  };
  for (const event of COMING_BACK) addEventListener(event, check);
  if (registered.active) check();
}
