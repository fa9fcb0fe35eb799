// Downloads the program, starts it, and asks it for frames.
import { dropPendingQuery, linkLanguage } from "./address.js";
import { listenToPaste } from "./clipboard.js";
import { allowErrands, keepWorkerScripts } from "./errands.js";
import { onEvent } from "./events.js";
import { listenForFiles } from "./files.js";
import { pollGamepads } from "./gamepads.js";
import { carried, carriedWorkerScripts, isGamePage } from "./games/carried.js";
import { unpack } from "./games/packing.js";
import { keepPageParts } from "./games/page_template.js";
import { forgetReplacedFiles } from "./games/replaced_files.js";
import { host } from "./host.js";
import { forgetTypedText, listenToKeyboard, takeKeyboardDuringTap } from "./keyboard.js";
import { fetchLinkedLesson } from "./lessons.js";
import { setLanguage, showApp, showCover } from "./messages.js";
import { saveForOffline } from "./offline.js";
import { listenToPointer, pointerIsFinger } from "./pointer.js";
import { canvas, fitCanvas, watchSize } from "./screen.js";
import createProgram from "./shmuplab.js";
import { Storage, dataFolder } from "./storage.js";
import { watchVisibleArea } from "./visible_area.js";

const saveEveryMs = 250;
const gamepadEveryMs = 40;
// Enough for a tap to move, press and lift, and for a field to open.
const framesPerTap = 6;
const mostLastFrames = 100;

function firstKnownLanguage(codes) {
  const known = document.body.dataset.languages.split(" ");
  return codes.map((code) => code.slice(0, 2)).find((code) => known.includes(code)) ?? "en";
}

async function fetchProgram() {
  const response = await fetch(new URL("shmuplab.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  // Content-Length would be the compressed size.
  const expected = Number(document.body.dataset.programBytes);
  const reader = response.body.getReader();
  const pieces = [];
  let received = 0;
  for (let piece; !(piece = await reader.read()).done; ) {
    pieces.push(piece.value);
    received += piece.value.length;
    document.querySelector("progress").value = received / expected;
  }
  if (received !== expected) throw new Error(`${received} / ${expected} bytes`);
  return new Blob(pieces).arrayBuffer();
}

async function programAndWorkerScripts() {
  if (isGamePage) return [unpack(carried("program")).buffer, carriedWorkerScripts()];
  const program = fetchProgram();
  return Promise.all([program, keepWorkerScripts(), keepPageParts(program)]);
}

function run(program, storage) {
  let stopped = false;
  let requested = false;
  let awaitsLesson = false;
  let timer;
  let savedAt = 0;

  const stop = (cause) => {
    stopped = true;
    console.error(cause);
    showCover("stopped", cause.message ?? String(cause));
  };
  const guarded = (work) => () => {
    try {
      if (!stopped) work();
    } catch (cause) {
      stop(cause);
    }
  };
  const wake = () => {
    if (requested) return;
    requested = true;
    requestAnimationFrame(() => {
      requested = false;
      frame();
    });
  };
  const frame = guarded(() => {
    if (awaitsLesson || !storage.catchUp(wake)) return;
    fitCanvas();
    const hasGamepad = pollGamepads();
    const drew = program._run_frame();
    if (storage.progressHasChanged() || performance.now() - savedAt >= saveEveryMs) {
      storage.save();
      savedAt = performance.now();
    }
    clearTimeout(timer);
    if (drew) wake();
    else timer = setTimeout(wake, hasGamepad ? gamepadEveryMs : saveEveryMs);
  });
  const followAddress = guarded(() => {
    dropPendingQuery();
    program._follow_address();
  });
  const saveNow = guarded(() => {
    storage.takeUpProgress();
    program._save_now();
    storage.save();
  });
  // What was typed since the last frame is not in the app yet.
  const takeLastKeys = guarded(() => {
    for (let i = 0; i < mostLastFrames; ++i) {
      program._run_frame();
      if (!program._has_input()) break;
    }
  });

  showApp();
  fitCanvas();
  onEvent(wake);
  watchSize();
  watchVisibleArea();
  listenToKeyboard();
  listenToPaste();
  listenForFiles(program.FS);
  listenToPointer({
    onPress: forgetTypedText,
    // Some browsers show a keyboard, a chooser or the clipboard only while a tap is being handled.
    onTap: guarded(() => {
      for (let i = 0; i < framesPerTap && pointerIsFinger(); ++i) {
        frame();
        if (!program._has_input()) break;
      }
      takeKeyboardDuringTap();
    }),
  });
  addEventListener("popstate", async () => {
    dropPendingQuery();
    const fetching = fetchLinkedLesson(program.FS);
    // A frame meanwhile would put the old screen's address back.
    awaitsLesson = Boolean(fetching);
    if (fetching) await fetching;
    awaitsLesson = false;
    followAddress();
    wake();
  });
  addEventListener("pagehide", () => {
    takeLastKeys();
    saveNow();
  });
  document.addEventListener("visibilitychange", saveNow);
  canvas.addEventListener("webglcontextlost", () => {
    saveNow();
    stop("WebGL context lost");
  });
  followAddress();
  frame();
}

async function start() {
  setLanguage(firstKnownLanguage([linkLanguage(), ...navigator.languages]));
  const options = { alpha: false, antialias: false, depth: false, majorVersion: 2 };
  const context = canvas.getContext("webgl2", options);
  if (!context) return showCover("no-webgl");
  if (!globalThis.WebAssembly?.Exception) return showCover("old-browser");

  showCover("loading");
  let wasmBinary, workerScripts;
  try {
    [wasmBinary, workerScripts] = await programAndWorkerScripts();
  } catch (cause) {
    return showCover("not-loaded", cause.message);
  }
  const setEnvironment = ({ ENV }) => {
    ENV.SHMUPLAB_DATA_DIR = dataFolder;
    ENV.LANG = firstKnownLanguage(navigator.languages);
  };
  const settings = { wasmBinary, host, locateFile: String, preRun: [setEnvironment] };
  const program = await createProgram(settings);
  program.GL.makeContextCurrent(program.GL.registerContext(context, options));
  forgetReplacedFiles(program.FS);
  allowErrands(program.FS, wasmBinary, workerScripts);
  await fetchLinkedLesson(program.FS);
  run(program, await Storage.open(program.FS));
  // A canvas shows a test, or a curious user, nothing of what is on it.
  globalThis.describeShmupLab = () => JSON.parse(program.UTF8ToString(program._describe()));
  saveForOffline();
}

start().catch((cause) => showCover("stopped", cause.message ?? String(cause)));
