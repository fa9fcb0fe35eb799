// Turns bytes into text for common/platform/files/web/encoding.cpp, which uses iconv's names.

/** @param {string} name */
const labelOf = (name) => (name === "CP932" ? "shift_jis" : name);

/**
 * A zero would end the program's copy of the text.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export const decode = (name, bytes) =>
  new TextDecoder(labelOf(name)).decode(bytes).replaceAll("\0", "\uFFFD");

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function decodes(name, bytes) {
  try {
    new TextDecoder(labelOf(name), { fatal: true }).decode(bytes);
    return "yes";
  } catch {
    return "no";
  }
}
