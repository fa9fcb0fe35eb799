// Every save renames a new file over the old one. Emscripten 3.1.6 leaves the old one in its table
// of names, where it holds its memory, and is found again once the new one has been removed.

/**
 * @typedef {object} Files
 * @property {(path: string) => {object: object | null}} analyzePath
 * @property {(from: string, to: string) => void} rename
 * @property {(node: object) => void} hashRemoveNode It passes over one that is gone already.
 */

/** @param {Files} fs */
export function forgetReplacedFiles(fs) {
  const rename = fs.rename;
  fs.rename = (from, to) => {
    const replaced = fs.analyzePath(to).object;
    rename(from, to);
    if (replaced && replaced !== fs.analyzePath(to).object) fs.hashRemoveNode(replaced);
  };
}
