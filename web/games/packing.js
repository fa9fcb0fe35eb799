// Bytes as text that a page or a link can carry: gzip, and then base64.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "../fflate.js";

const byteForCharacter = true;

/** @param {Uint8Array} bytes */
export const pack = (bytes) => btoa(strFromU8(gzipSync(bytes, { mtime: 0 }), byteForCharacter));

/** @param {string} text Of this app's own making. */
export const unpack = (text) => gunzipSync(strToU8(atob(text), byteForCharacter));

/**
 * With no character that an address would escape.
 * @param {Uint8Array} bytes
 */
export const packWord = (bytes) =>
  pack(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/**
 * The text in anyone's word; empty if that is cut, altered, or holds more than `mostBytes`.
 * @param {string} word
 * @param {number} mostBytes
 */
export function unpackWord(word, mostBytes) {
  try {
    const zipped = strToU8(atob(word.replaceAll("-", "+").replaceAll("_", "/")), byteForCharacter);
    // Gzip ends with the checksum and the size of what it holds. fflate compares neither.
    const ending = zipped.slice(-8);
    const size = new DataView(ending.buffer).getUint32(4, true);
    if (size === 0 || size > mostBytes) return "";
    const bytes = gunzipSync(zipped, { out: new Uint8Array(size) });
    const isWhole = String(gzipSync(bytes, { level: 0 }).slice(-8)) === String(ending);
    return isWhole ? strFromU8(bytes) : "";
  } catch {
    return "";
  }
}
