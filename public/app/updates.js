// Registers the service worker, keeps its cache whole and looks for new releases.
// The app reads the notes left on <html>.

const CHECK_INTERVAL_MS = 60_000;
const FIRST_RETRY_MS = 30_000;
/** The wait doubles up to this, since each try may download the whole build. */
const LAST_RETRY_MS = 30 * 60_000;
/** An installed app is resumed, not reloaded, so coming back is the moment to look. */
const COMING_BACK = ["visibilitychange", "pageshow", "focus"];

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
let retryMs = FIRST_RETRY_MS;
let lastCheck = -Infinity;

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
  const isWhole = (await askWorker("check")) || (await askWorker("refill"));
  if (isWhole) retryMs = FIRST_RETRY_MS;
  return isWhole;
}

/** A browser forgets a service worker whose first install failed, so only registering tries again. */
async function register() {
  const registered = await navigator.serviceWorker
    .register("service-worker.js", { updateViaCache: "none" })
    .catch(() => {});
  if (!registered) return;
  registration = registered;
  const noteWaiting = () => registered.waiting && registered.active && note("data-update", true);
  const follow = () => registered.installing?.addEventListener("statechange", noteWaiting);
  registered.onupdatefound = follow;
  follow();
  noteWaiting();
}

async function mendOfflineCopy() {
  if (document.hidden) return;
  if ((await keepCacheWhole()) && registration) return;
  retryLater();
  await register();
}

function retryLater() {
  clearTimeout(retry);
  retry = setTimeout(() => {
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    mendOfflineCopy();
  }, retryMs);
}

function lookForRelease() {
  if (document.hidden || !registration?.active || Math.abs(Date.now() - lastCheck) < CHECK_INTERVAL_MS)
    return;
  lastCheck = Date.now();
  registration.update().catch(() => {});
}

/** With a release waiting, the reload follows its taking over: an earlier one could beat it. */
export function reloadIntoNewest() {
  if (registration?.waiting && navigator.serviceWorker.controller)
    registration.waiting.postMessage("take-over");
  else location.reload();
}

export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  keepCacheWhole().then((isWhole) => isWhole || !workers || retryLater());
  if (!workers) return;
  for (const event of [...COMING_BACK, "online"]) addEventListener(event, mendOfflineCopy);
  workers.addEventListener("controllerchange", keepCacheWhole);
  addEventListener("nuleen-update", reloadIntoNewest);

  await register();
  for (const event of COMING_BACK) addEventListener(event, lookForRelease);
  lookForRelease();
}
