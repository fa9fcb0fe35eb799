// A second copy of the program, which runs one errand for errands.js.
import { decode, decodes } from "./decoding.js";
import createProgram from "./shmuplab.js";

/** @typedef {{wasmBinary: ArrayBuffer, task: string, path: string, files: Map<string, Uint8Array>}} Errand */

/** @param {Errand} errand */
async function run({ wasmBinary, task, path, files }) {
  const answer = { state: "failed", unread: new Uint8Array() };
  let filled = 0;
  const host = {
    decode,
    decodes,
    errandTask: () => task,
    errandPath: () => path,
    startAnswer(/** @type {string} */ pixelBytes, /** @type {Uint8Array} */ parcel) {
      answer.state = String(parcel.length);
      answer.unread = new Uint8Array(parcel.length + Number(pixelBytes));
      host.addToAnswer("", parcel);
    },
    addToAnswer(/** @type {string} */ _text, /** @type {Uint8Array} */ bytes) {
      answer.unread.set(bytes, filled);
      filled += bytes.length;
    },
  };
  const program = await createProgram({ wasmBinary, host });
  for (const [name, bytes] of files) {
    program.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    program.FS.writeFile(name, bytes, { canOwn: true });
  }
  program._run_errand();
  postMessage(answer, { transfer: [answer.unread.buffer] });
}

// A rejected promise would not reach the page's `onerror`.
onmessage = ({ data }) => run(data).catch(reportError);
