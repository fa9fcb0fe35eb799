// A second copy of the program, which runs one errand for errands.js.
import { decode, decodes } from "./decoding.js";
import createProgram from "./shmuplab.js";

/** @typedef {{wasmBinary: ArrayBuffer, path: string, files: Map<string, Uint8Array>}} Errand */

/** @param {Errand} errand */
async function run({ wasmBinary, path, files }) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const host = {
    decode,
    decodes,
    errandPath: () => path,
    addPiece: (/** @type {string} */ _text, /** @type {Uint8Array} */ bytes) =>
      pieces.push(bytes.slice()),
  };
  const program = await createProgram({ wasmBinary, host });
  for (const [name, bytes] of files) {
    program.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    program.FS.writeFile(name, bytes, { canOwn: true });
  }
  program._run_errand();
  postMessage(pieces, { transfer: pieces.map((piece) => piece.buffer) });
}

// A rejected promise would not reach the page's `onerror`.
onmessage = ({ data }) => run(data).catch(reportError);
