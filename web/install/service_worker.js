// Keeps a whole copy of the site for when its server cannot be reached. docs/browser.md has the rules.
//
// A page names everything that it loads by its contents, so a page from either source only ever
// gets saved files of its own version. That is why this worker may serve versions other than its own.
/// <reference lib="webworker" />

/** @typedef {Record<string, {address: string, integrity: string}>} Edition Files, by their paths. */

const worker = /** @type {ServiceWorkerGlobalScope & {edition: Edition}} */ (
  /** @type {unknown} */ (self)
);
const { scope } = worker.registration;
// Another copy of the site may share the origin.
const storeName = `shmuplab ${scope}`;
const savedEditionKey = "saved-edition.json";
const patienceMs = 4000;
const downloadsAtOnce = 4;

/** @param {string} address */
const findSaved = (address) => caches.match(address, { cacheName: storeName, ignoreVary: true });

/** @returns {Promise<Edition>} The last one that arrived whole. */
async function savedEdition() {
  return (await (await findSaved(savedEditionKey))?.json()) ?? {};
}

/**
 * For an address that names its contents. The page and the worker share one download through the
 * browser's cache, which may also have kept an error from the host.
 * @param {string} address
 */
async function fetchOnce(address, integrity = "") {
  const cached = await fetch(address, { integrity, cache: "force-cache" }).catch(() => undefined);
  return cached?.ok ? cached : fetch(address, { integrity, cache: "reload" });
}

/** @param {Edition[string]} file */
async function download({ address, integrity }) {
  const response = await fetchOnce(address, integrity);
  // A page that came by a redirect could not be shown again as it is.
  return new Response(response.body, response);
}

// What arrived before a failure is kept, so the next try goes on from there.
async function saveEdition() {
  const store = await caches.open(storeName);
  const saved = new Set((await store.keys()).map(({ url }) => url));
  const missing = Object.values(worker.edition).filter(({ address }) => !saved.has(scope + address));
  const waiting = missing.values();
  const saveWaiting = async () => {
    for (const file of waiting) await store.put(file.address, await download(file));
  };
  await Promise.all(Array.from({ length: downloadsAtOnce }, saveWaiting));
  await store.put(savedEditionKey, new Response(JSON.stringify(worker.edition)));
}

async function forgetOtherEditions() {
  const addresses = Object.values(await savedEdition()).map((file) => file.address);
  const wanted = new Set([savedEditionKey, ...addresses].map((address) => scope + address));
  const store = await caches.open(storeName);
  const unwanted = (await store.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(unwanted.map((request) => store.delete(request, { ignoreVary: true })));
}

/** @param {URL} url */
async function savedByPath({ origin, pathname }) {
  const path = (origin + pathname).slice(scope.length).replace(/(^|\/)$/, "$1index.html");
  const file = (await savedEdition())[path];
  return file && findSaved(file.address);
}

/**
 * The server's answer, unless it is down or slow and there is a saved one.
 * @param {Request} request
 */
async function newest(request) {
  // A host may let a page be cached for longer than it keeps that page's files.
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const prompt = await Promise.race([fresh, late]).catch(() => undefined);
  if (prompt && prompt.status < 500) return prompt;
  return (await savedByPath(new URL(request.url))) ?? fresh;
}

/** @param {Request} request */
async function answer(request) {
  if (request.mode === "navigate") return newest(request);
  const saved = await findSaved(request.url);
  if (saved) return saved;
  const namesContents = /^app-\d+\/|\?v=/.test(request.url.slice(scope.length));
  return namesContents ? fetchOnce(request.url) : newest(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(navigator.locks.request(storeName, saveEdition));
});

// Each page asks, because any other site on the origin can empty the store.
worker.addEventListener("message", (event) => {
  const whole = navigator.locks.request(storeName, saveEdition).then(() => true, () => false);
  event.waitUntil(whole.then((answer) => event.ports[0].postMessage(answer)));
});

// This comes once no tab of an earlier worker is left, and so none that needs an earlier edition.
worker.addEventListener("activate", (event) => {
  const tidied = navigator.locks.request(
    storeName,
    { ifAvailable: true }, // or a later edition is half saved
    (lock) => lock && forgetOtherEditions(),
  );
  event.waitUntil(Promise.all([worker.clients.claim(), tidied]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
