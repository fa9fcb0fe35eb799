// Gathers the program's files into one download.
import { zipSync } from "./fflate.js";
import { download } from "./files.js";

/** @type {Record<string, Uint8Array>} */
let gathered = {};

/**
 * @param {string} path
 * @param {Uint8Array} bytes A view of the program's memory, which it may use again.
 */
export function addToZip(path, bytes) {
  gathered[path] = bytes.slice();
}

/** @param {string} name */
export function downloadZip(name) {
  download(name, zipSync(gathered));
  gathered = {};
}
