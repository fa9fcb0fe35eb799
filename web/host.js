// Everything that the program may ask of the page; see common/platform/web/page.h.
import { address, linkLanguage, pushQuery, replaceQuery } from "./address.js";
import { copy, pasted } from "./clipboard.js";
import { decode, decodes } from "./decoding.js";
import { endErrand, errandState, fillFromErrand, startErrand } from "./errands.js";
import { nextEvent } from "./events.js";
import { chooseFiles, download, nextFile } from "./files.js";
import { gamepad } from "./gamepads.js";
import { carried, isGamePage } from "./games/carried.js";
import { packWord, unpackWord } from "./games/packing.js";
import { pageTemplate } from "./games/page_template.js";
import { followField, releaseKeyboard } from "./keyboard.js";
import { localCopyOf } from "./lessons.js";
import { setLanguage, showBanner } from "./messages.js";
import { offlineState, saveForOffline } from "./offline.js";
import { pointerIsFinger } from "./pointer.js";
import { canvas, toggleFullscreen } from "./screen.js";
import { keyboardHeight } from "./visible_area.js";
import { addToZip, downloadZip } from "./zip.js";

const point = (text) => (text ? text.split(" ").map(Number) : null);

// For what the program repeats on every frame.
function onChange(apply) {
  let last;
  return (value) => {
    if (value !== last) apply((last = value));
  };
}

function linkToLessons(page) {
  const links = `.lessons:lang(${document.body.dataset.language})`;
  for (const link of document.querySelectorAll(links)) link.href = `lessons/${page}`;
}

function openLessons() {
  if (isGamePage) return showBanner("no-lessons");
  const { href } = document.querySelector(`.lessons:lang(${document.body.dataset.language})`);
  if (!open(href)) location.assign(href);
}

export const host = {
  nextEvent,
  nextFile,
  gamepad,
  pointerIsFinger: () => Number(pointerIsFinger()),
  keyboardHeight: () => keyboardHeight() * devicePixelRatio,
  prefersLessMotion: () => Number(matchMedia("(prefers-reduced-motion: reduce)").matches),
  seconds: () => performance.now() / 1000,
  size: () => [canvas.width, canvas.height],
  density: () => devicePixelRatio,

  setCursor: onChange((shape) => (canvas.style.cursor = shape)),
  followField: (corner) => followField(point(corner)),
  releaseKeyboard,
  toggleFullscreen,
  copy,
  pasted,
  chooseFiles,
  download,
  addToZip,
  downloadZip,
  decode,
  decodes,
  startErrand,
  errandState,
  fillFromErrand,
  endErrand,
  openLessons,
  localCopyOf,
  offlineState,
  saveForOffline: () => void saveForOffline(),
  pageTemplate,
  carriedParcel: () => carried("parcel"),
  packWord: (_text, bytes) => packWord(bytes),
  unpackWord: (mostBytes, word) => unpackWord(decode("UTF-8", word), Number(mostBytes)),

  address,
  query: () => location.search + location.hash,
  linkLanguage,
  visitNote: () => history.state,
  pushQuery: (query, note) => pushQuery(query, decode("UTF-8", note)),
  replaceQuery: (query, note) => replaceQuery(query, decode("UTF-8", note)),
  setLanguage: onChange(setLanguage),
  setTitle: onChange((title) => (document.title = title)),
  linkToLessons: onChange(linkToLessons),
  announce: onChange((words) => (document.getElementById("spoken").textContent = words)),
  fail: (cause) => {
    throw new Error(cause);
  },
};
