// Keeps one whole build in one cache. scripts/lib/stamp-build fills in the id and the files.

const BUILD = "BUILD_ID";
/** The start of the SHA-256 of each file, by address. @type {Record<string, string>} */
const FILES = {/* BUILD_FILES */};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other apps, or another Nuleen, may share the origin.
const PREFIX = `nuleen ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** @param {[string, string]} file */
async function download([address, expected]) {
  const response = await fetch(address, { cache: "reload" });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Hosts rewrite pages and recompress icons, so only the app's own files must match to the byte.
  const isIntact =
    address === "./"
      ? new TextDecoder().decode(body).includes(BUILD)
      : !address.includes(BUILD) || hash.startsWith(expected);
  if (!response.ok || !isIntact) throw new Error(`${address} is not part of build ${BUILD}`);
  // A response that was redirected cannot answer a navigation, so it is built anew.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return { address, response: new Response(body, { headers }) };
}

async function install() {
  const files = await Promise.all(Object.entries(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
