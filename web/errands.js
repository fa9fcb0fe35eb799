// Has a worker read a sprite sheet, so that the page goes on drawing. The program's end is
// common/sprites/job/web/reader.cpp.
import { send } from "./events.js";

/**
 * The part of Emscripten's file system that an errand needs.
 * @typedef {object} Files
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 */

/** @type {Map<string, {state: string, unread: Uint8Array}>} */
const errands = new Map();
let ticketsGiven = 0;
/** @type {{fs: Files, wasmBinary: ArrayBuffer, scripts: string[]}} */
let program;

/** Addresses of copies in memory, so that a worker can start when the network has gone. */
export function keepWorkerScripts() {
  const keep = async (/** @type {string} */ name) => {
    const response = await fetch(new URL(name, import.meta.url), { cache: "force-cache" });
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    return URL.createObjectURL(await response.blob());
  };
  return Promise.all(["worker.js", "decoding.js", "shmuplab.js"].map(keep));
}

/**
 * @param {Files} fs
 * @param {ArrayBuffer} wasmBinary
 * @param {string[]} scripts From `keepWorkerScripts`.
 */
export function allowErrands(fs, wasmBinary, scripts) {
  program = { fs, wasmBinary, scripts };
}

/**
 * Each has a worker of its own, because a program's memory never shrinks.
 * @param {string} task Passed on to the program.
 * @param {Uint8Array} names The sheet's path and its pictures', each ended by a zero.
 */
export function startErrand(task, names) {
  const { fs, wasmBinary } = program;
  const [script, ...imports] = program.scripts;
  const paths = new TextDecoder().decode(names).split("\0").slice(0, -1);
  const present = paths.filter((path) => fs.analyzePath(path).exists);
  const files = new Map(present.map((path) => [path, fs.readFile(path)]));
  const errand = { state: "waiting", unread: new Uint8Array() };
  const worker = new Worker(script, { type: imports.length > 0 ? "module" : "classic" });
  /** @param {{state: string, unread?: Uint8Array}} outcome */
  const finish = (outcome) => {
    worker.terminate();
    Object.assign(errand, outcome);
    send("redraw");
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish({ state: "failed" });
  const buffers = [...files.values()].map((bytes) => bytes.buffer);
  worker.postMessage({ imports, wasmBinary, task, path: paths[0], files }, buffers);
  errands.set(String(++ticketsGiven), errand);
  return String(ticketsGiven);
}

/**
 * "waiting", "failed", or the length of the parcel.
 * @param {string} ticket
 */
export const errandState = (ticket) => errands.get(ticket)?.state;

/**
 * With the answer's next bytes. The program takes them over several frames.
 * @param {string} ticket
 * @param {Uint8Array} room A view of the program's memory.
 */
export function fillFromErrand(ticket, room) {
  const errand = errands.get(ticket);
  if (!errand) return;
  room.set(errand.unread.subarray(0, room.length));
  // Even an empty view would keep the whole answer in memory.
  const rest = errand.unread.subarray(room.length);
  errand.unread = rest.length > 0 ? rest : new Uint8Array();
  send("redraw");
}

/** @param {string} ticket */
export function endErrand(ticket) {
  errands.delete(ticket);
}
