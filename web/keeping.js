// A browser may clear a site's storage unasked: when space is short, and Safari after seven days
// without a visit.
import { showBanner } from "./messages.js";

const toldKey = "shmuplab.told-of-expiry";
let asked = false;

/**
 * Asks once that it should not. Firefox puts the question to the user, so it waits for real work.
 * @param {string | null} progress the text that has just been stored
 */
export async function askToKeep(progress) {
  if (asked || !(JSON.parse(progress ?? "{}").finished?.length > 0)) return;
  asked = true;
  const granted = await navigator.storage?.persist?.();
  if (granted || !navigator.vendor.startsWith("Apple") || localStorage.getItem(toldKey)) return;
  localStorage.setItem(toldKey, "yes");
  showBanner("may-expire");
}
