// A page that is closing may not get to finish a write to IndexedDB, and another tab may look before
// it has. So a game's texts also wait in localStorage, which is written at once, until it has.
const prefix = "shmuplab.unwritten:";

/** @type {(key: string, entry: string) => () => void} A later text may have taken its place. */
const releaser = (key, entry) => () => {
  if (localStorage.getItem(key) === entry) localStorage.removeItem(key);
};

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @param {number} time
 * @returns {() => void} To call when the database has the file.
 */
export function holdUntilWritten(path, bytes, time) {
  const entry = JSON.stringify({ time, text: new TextDecoder().decode(bytes) });
  try {
    localStorage.setItem(prefix + path, entry);
  } catch {
    return () => {}; // The database may still take it, and says so if it does not.
  }
  return releaser(prefix + path, entry);
}

/** @param {string} path */
export function forgetUnwritten(path) {
  try {
    localStorage.removeItem(prefix + path);
  } catch {
    // Then nothing was held.
  }
}

/** @returns {{path: string, text: string, time: number, release: () => void}[]} */
export function unwrittenFiles() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, entry]) => ({ path: key.slice(prefix.length), release: releaser(key, entry), ...JSON.parse(entry) }));
  } catch {
    return [];
  }
}
