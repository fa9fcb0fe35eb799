// A second copy of the program, which runs one errand for errands.js.

/**
 * @typedef {object} Errand
 * @property {string[]} imports The addresses of decoding.js and shmuplab.js, unless they are
 *   bundled with this.
 * @property {ArrayBuffer} wasmBinary
 * @property {string} task
 * @property {string} path
 * @property {Map<string, Uint8Array>} files
 */

/** @param {Errand} errand */
async function run({ imports, wasmBinary, task, path, files }) {
  /** @type {typeof import("./decoding.js")} */
  const { decode, decodes } = await (imports[0] ? import(imports[0]) : import("./decoding.js"));
  /** @type {typeof import("./shmuplab.js")} */
  const { default: createProgram } = await (imports[1] ? import(imports[1]) : import("./shmuplab.js"));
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
  // Without `locateFile` it would look for the binary beside a script that has no folder.
  const program = await createProgram({ wasmBinary, host, locateFile: String });
  for (const [name, bytes] of files) {
    program.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    program.FS.writeFile(name, bytes, { canOwn: true });
  }
  program._run_errand();
  postMessage(answer, { transfer: [answer.unread.buffer] });
}

// A rejected promise would not reach the page's `onerror`.
onmessage = ({ data }) => run(data).catch(reportError);

export {};
