// Fetches the lesson that the address names, with its translations and programs.
import { droppedFolder } from "./storage.js";

const mostBytes = 256 * 1024;
const mostPrograms = 40;
const patienceMs = 15_000;

/**
 * The part of Emscripten's file system that a lesson needs.
 * @typedef {object} Files
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 */

/** @type {Map<string, string>} */
const copies = new Map();
let fetchesMade = 0;

/**
 * A dropped lesson is in the file system already. One that could not be fetched has no file.
 * @param {string} location
 */
export function localCopyOf(location) {
  return copies.get(location) ?? (location.startsWith(`${droppedFolder}/`) ? location : "");
}

/**
 * One byte past the limit is enough for the program to refuse it.
 * @param {URL} url
 */
async function bytesAt(url) {
  const signal = AbortSignal.timeout(patienceMs);
  const response = await fetch(url, { cache: "no-cache", mode: "same-origin", signal });
  // Some hosts answer for a missing file with their front page.
  if (!response.ok || !response.body || response.headers.get("content-type")?.includes("html")) return null;
  const reader = response.body.getReader();
  const pieces = [];
  for (let size = 0; size <= mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * @param {Files} fs
 * @param {string} location
 */
async function copyLesson(fs, location) {
  const url = new URL(location, document.baseURI);
  if (url.origin !== window.location.origin) return;
  const languages = document.body.dataset.languages?.split(" ") ?? [];
  const name = decodeURIComponent(url.pathname.replace(/.*\//, ""));
  const stem = name.replace(new RegExp(`(\\.(${languages.join("|")}))?\\.md$`, "i"), "");
  const folder = `/linked/${++fetchesMade}`;
  fs.mkdirTree(folder);
  const copy = async (/** @type {string} */ file) => {
    const bytes = await bytesAt(new URL(encodeURIComponent(file), url));
    if (bytes && !file.includes("/")) fs.writeFile(`${folder}/${file}`, bytes);
    return bytes;
  };
  const translations = languages.slice(1).map((code) => `${stem}.${code}.md`);
  const texts = await Promise.all([...new Set([name, `${stem}.md`, ...translations])].map(copy));
  const programs = new Set(texts.flatMap((bytes) => (bytes ? programsNamedIn(bytes) : [])));
  await Promise.all([...programs].slice(0, mostPrograms + 1).map(copy));
  copies.set(location, `${folder}/${name}`);
}

/** @param {Uint8Array} bytes In any encoding that keeps ASCII, or in UTF-16. */
function programsNamedIn(bytes) {
  const text = new TextDecoder().decode(bytes.filter((byte) => byte !== 0));
  const lines = text.matchAll(/(?:program|solution)[ \t]*:[ \t]*([^\r\n]*?\.cpp)/g);
  return [...lines].map(([, file]) => file);
}

/**
 * Nothing, if the address names no lesson; or else a promise that never fails.
 * @param {Files} fs
 */
export function fetchLinkedLesson(fs) {
  const location = new URLSearchParams(window.location.search).get("lesson");
  if (!location || location.startsWith(`${droppedFolder}/`)) return undefined;
  copies.delete(location);
  return copyLesson(fs, location).catch((cause) => console.warn(cause));
}
