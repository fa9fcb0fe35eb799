// Has the service worker save the site, from the app or from a lesson's page.
import { isGamePage } from "./games/carried.js";

// A browser offers none to a page that came without HTTPS, nor in some private windows.
// A game's page needs none.
const workers = isGamePage ? undefined : navigator.serviceWorker;
/** @type {"unavailable" | "saving" | "saved" | "unfinished"} */
let state = isGamePage ? "saved" : workers ? "saving" : "unavailable";

export const offlineState = () => state;

/** @param {ServiceWorker} worker */
async function installed(worker) {
  while (worker.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker.state !== "redundant";
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function hasEveryFile(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** It fetches only what has changed, or did not arrive before. */
export async function saveForOffline() {
  if (!workers) return;
  state = "saving";
  try {
    const script = new URL("../service_worker.js", import.meta.url);
    const registration = await workers.register(script);
    // With no network there is no news of a later version, and the saved one stands.
    if (!registration.installing) await registration.update().catch(() => {});
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    const whole = newest && (await installed(newest)) && (await hasEveryFile(newest));
    state = whole ? "saved" : "unfinished";
  } catch (refusal) {
    console.warn(refusal);
    state = refusal instanceof DOMException ? "unavailable" : "unfinished";
  }
}

addEventListener("online", saveForOffline);
