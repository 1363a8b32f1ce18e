// Registers the service worker and looks for new releases. The app reads the notes left on <html>.

const CHECK_INTERVAL_MS = 60_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {"offline" | "update"} name */
function note(name) {
  document.documentElement.dataset[name] = "";
  dispatchEvent(new Event("nuleen-release"));
}

let controlled = Boolean(navigator.serviceWorker?.controller);
// Noted before the app starts, so that it can tell a first download from an earlier one.
if (controlled) note("offline");
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  // The old build's files are gone, so every tab moves on. Each has saved its game.
  if (controlled) location.reload();
  controlled = true;
});

/** With a release waiting, the reload follows its taking over: an earlier one could beat it. */
export function reloadIntoNewest() {
  if (registration?.waiting && navigator.serviceWorker.controller)
    registration.waiting.postMessage("take-over");
  else location.reload();
}

export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.ready.then(() => note("offline"));
  addEventListener("nuleen-update", reloadIntoNewest);

  const registered = await workers.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
  if (!registered) return;
  registration = registered;
  const noteWaiting = () => registered.waiting && registered.active && note("update");
  const follow = () => registered.installing?.addEventListener("statechange", noteWaiting);
  registered.addEventListener("updatefound", follow);
  follow();
  noteWaiting();

  // An installed app is resumed, not reloaded, so coming back is the moment to look.
  let lastCheck = -Infinity;
  const check = () => {
    if (document.hidden || Math.abs(Date.now() - lastCheck) < CHECK_INTERVAL_MS) return;
    lastCheck = Date.now();
    registered.update().catch(() => {});
  };
  for (const event of ["visibilitychange", "pageshow", "focus"]) addEventListener(event, check);
  if (registered.active) check();
}
