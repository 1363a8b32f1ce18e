// Keeps one whole build in one cache. scripts/lib/stamp-build fills in the id and the files.

const BUILD = "BUILD_ID";
/** The start of the SHA-256 of each file, by address. @type {Record<string, string>} */
const FILES = {/* BUILD_FILES */};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other apps, or another Nuleen, may share the origin.
const PREFIX = `nuleen ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/**
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
  const response = await fetch(address, { cache });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Hosts rewrite pages and recompress icons, so only the app's own files must match to the byte.
  const isIntact =
    address === "./"
      ? new TextDecoder().decode(body).includes(BUILD)
      : !address.includes(BUILD) || hash.startsWith(FILES[address]);
  if (!response.ok || !isIntact) throw new Error(`${address} is not part of build ${BUILD}`);
  // A response that was redirected cannot answer a navigation, so it is built anew.
  const type = address.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  const headers = { "Content-Type": type ?? "" };
  return { address, response: new Response(body, { headers }) };
}

/**
 * A file that is checked to the byte can be the copy that the page has just fetched.
 * @param {string} address
 */
function obtain(address) {
  const afresh = () => download(address, "reload");
  return address.includes(BUILD) ? download(address, "force-cache").catch(afresh) : afresh();
}

async function fill() {
  const files = await Promise.all(Object.keys(FILES).map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

async function isWhole() {
  return (await Promise.all(Object.keys(FILES).map(stored))).every(Boolean);
}

/** @type {Promise<unknown> | undefined} */
let refilling;

/** Tabs that ask together share one download. If it fails, they ask again later. */
function refill() {
  refilling ??= Promise.allSettled([fill()]).then(() => (refilling = undefined));
  return refilling;
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await stored(address)) ?? fetch(request);
}

/** @param {ExtendableMessageEvent} message */
async function answer({ data, ports }) {
  // Pages of earlier releases send this too.
  if (data === "take-over") return worker.skipWaiting();
  if (data === "refill") await refill();
  ports[0]?.postMessage(await isWhole());
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
