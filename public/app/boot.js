// Starts the wasm, and says so plainly when it cannot start or has crashed.

const CRASHES_KEY = "nuleen.crashes";
/** Crashes in a row, each soon after starting, before the stored game is left closed. */
const CRASH_LOOP = 2;
const BOARD_FIRST_MS = 200;
const HEALTHY_AFTER_MS = 10_000;
const RETRY_MS = 30_000;

let failed = false;
/**
 * The game can do without this file, so it may be missing or late.
 * @type {typeof import("./updates.js") | undefined}
 */
let updates;

/**
 * Changes the stored count of crashes, and returns it. Blocked storage holds no game to crash on.
 * @param {(count: number) => number} change
 */
function countCrashes(change) {
  try {
    const count = change(Number(localStorage.getItem(CRASHES_KEY)));
    if (count > 0) localStorage.setItem(CRASHES_KEY, String(count));
    else localStorage.removeItem(CRASHES_KEY);
    return count;
  } catch {
    return 0;
  }
}

/** @param {"cannot-start" | "crashed"} id */
function fail(id) {
  const message = document.getElementById(`${id}-${document.documentElement.lang}`);
  if (failed || !(message instanceof HTMLTemplateElement)) return;
  failed = true;
  if (id === "crashed") countCrashes((count) => count + 1);
  for (const shown of document.querySelectorAll(".loading, .app")) shown.remove();
  const reload = () => (updates ? updates.reloadIntoNewest() : location.reload());
  message.content.querySelector("button")?.addEventListener("click", reload);
  document.body.prepend(message.content);
}

/**
 * Extensions throw errors too; only a trap, or an error that passed through our files, is a crash.
 * @param {unknown} error
 */
function noteError(error) {
  const ourFolder = new URL(".", import.meta.url).href;
  const isOurs = error instanceof Error && error.stack?.includes(ourFolder);
  if (isOurs || error instanceof WebAssembly.RuntimeError) fail("crashed");
}

/** @param {number} ms */
const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Response} response */
async function compile(response) {
  const streams = response.headers.get("Content-Type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {string} language */
async function fetchMessages(language) {
  const response = await fetch(new URL(`messages-${language}.txt`, import.meta.url));
  if (!response.ok) throw new Error(`no messages for ${language}`);
  return response.text();
}

async function load() {
  const [app, module, messages] = await Promise.all([
    import("./nuleen-web.js"),
    fetch(new URL("nuleen-web_bg.wasm", import.meta.url)).then(compile),
    fetchMessages(document.documentElement.lang),
  ]);
  await app.default({ module_or_path: module });
  return () => app.start_page(new URL("./", import.meta.url).href, module, messages, fetchMessages);
}

/** @param {() => void} startPage */
function run(startPage) {
  addEventListener("error", (event) => noteError(event.error));
  addEventListener("unhandledrejection", (event) => noteError(event.reason));

  setTimeout(() => failed || countCrashes(() => 0), HEALTHY_AFTER_MS);
  try {
    startPage();
    document.querySelector(".loading")?.remove();
  } catch {
    fail("crashed");
  }
}

/** Waits until the device comes online, the app is resumed, or a while has passed. */
async function anotherChance() {
  const listening = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, RETRY_MS);
    for (const event of ["online", "visibilitychange"])
      addEventListener(event, resolve, { signal: listening.signal });
  });
  listening.abort();
}

async function watchForUpdates() {
  updates = await import("./updates.js").catch(() => undefined);
  for (let attempt = 1; !updates; attempt++) {
    await anotherChance();
    // A browser may remember that an import failed, so each attempt has its own address.
    updates = await import(`./updates.js?${attempt}`).catch(() => undefined);
  }
  await updates.watchForUpdates();
}

/**
 * A release that takes over deletes the old build's files, so every tab moves on, even one that is
 * still starting. Each has saved its game.
 */
function followTakeOvers() {
  let controlled = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
}

followTakeOvers();
load()
  .then(run, () => fail("cannot-start"))
  .then(() => delay(BOARD_FIRST_MS))
  .then(watchForUpdates);
// While the wasm loads, since the first look into storage takes a moment.
if (countCrashes((count) => count) >= CRASH_LOOP) document.documentElement.dataset.crashLoop = "";
