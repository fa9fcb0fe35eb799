// Has a worker read a sprite sheet, so that the page goes on drawing. The program's end is
// common/sprites/job/web/reader.cpp.
import { send } from "./events.js";

/**
 * The part of Emscripten's file system that an errand needs.
 * @typedef {object} Files
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 */

/** @type {Map<string, {state: string, pieces: Uint8Array[]}>} */
const errands = new Map();
let ticketsGiven = 0;
/** @type {{fs: Files, wasmBinary: ArrayBuffer}} */
let program;

/**
 * @param {Files} fs
 * @param {ArrayBuffer} wasmBinary
 */
export function allowErrands(fs, wasmBinary) {
  program = { fs, wasmBinary };
}

/**
 * Each has a worker of its own, because a program's memory never shrinks.
 * @param {string} _text
 * @param {Uint8Array} names The sheet's path and its pictures', each ended by a zero.
 */
export function startErrand(_text, names) {
  const { fs, wasmBinary } = program;
  const paths = new TextDecoder().decode(names).split("\0").slice(0, -1);
  const present = paths.filter((path) => fs.analyzePath(path).exists);
  const files = new Map(present.map((path) => [path, fs.readFile(path)]));
  const errand = { state: "waiting", pieces: /** @type {Uint8Array[]} */ ([]) };
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @param {Uint8Array[]} pieces None if it failed. */
  const finish = (pieces) => {
    worker.terminate();
    Object.assign(errand, { state: String(pieces[0]?.length ?? "failed"), pieces });
    send("redraw");
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish([]);
  const buffers = [...files.values()].map((bytes) => bytes.buffer);
  worker.postMessage({ wasmBinary, path: paths[0], files }, buffers);
  errands.set(String(++ticketsGiven), errand);
  return String(ticketsGiven);
}

/**
 * "waiting", "failed", or the length of the first piece.
 * @param {string} ticket
 */
export const errandState = (ticket) => errands.get(ticket)?.state;

/**
 * @param {string} which A ticket and a piece's number.
 * @param {Uint8Array} room A view of the program's memory.
 */
export function fillFromErrand(which, room) {
  const [ticket, piece] = which.split(" ");
  room.set(errands.get(ticket)?.pieces[Number(piece)] ?? []);
}

/** @param {string} ticket */
export function endErrand(ticket) {
  errands.delete(ticket);
}
