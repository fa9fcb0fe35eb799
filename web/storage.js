// Keeps the app's data folder, which lives in memory, across reloads and in step with other tabs.
// Progress goes to localStorage, which can still be written as the page closes. The other files,
// which may be large, go to IndexedDB.
import { isGamePage } from "./games/carried.js";
import { announceChange, takeOthersChange } from "./games/changes.js";
import { forgetUnwritten, holdUntilWritten, unwrittenFiles } from "./games/unwritten.js";
import { askToKeep } from "./keeping.js";
import { showBanner } from "./messages.js";

export const dataFolder = "/shmuplab";
export const droppedFolder = `${dataFolder}/files`;
export const mostDroppedBytes = 64 << 20;

const progressPath = `${dataFolder}/progress.json`;
const isOfAGame = (path) => path.startsWith(`${dataFolder}/games/`);
const progressKey = "shmuplab.progress";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  #fs;
  #database = null;
  #kept = new Map(); // by path, the version of each file that the browser has
  #refused = false;
  #warned = false;
  #progressSeen = null; // what localStorage held when this tab last read or wrote it
  #loading = false;
  #behind = false; // whether progress was taken up without the files that came with it

  // `fs` is Emscripten's file system.
  static async open(fs) {
    const storage = new Storage();
    storage.#fs = fs;
    fs.mkdirTree(droppedFolder);
    try {
      const opening = indexedDB.open("shmuplab");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      storage.#database = await result(opening);
    } catch (refusal) {
      console.warn(refusal); // The user is told when there is first something to lose.
    }
    await storage.#load();
    storage.#forgetOldDrops();
    return storage;
  }

  // The app merges another tab's progress with its own, as it does another window's. It must not
  // run on older progress, and a tab that was asleep is told of none of what it missed.
  catchUp(whenDone) {
    if (this.#loading) return false;
    if (!takeOthersChange() && !this.#behind && this.#storedProgress() === this.#progressSeen) return true;
    this.#loading = true;
    this.#load().then(() => {
      this.#loading = false;
      whenDone();
    });
    return false;
  }

  #storedProgress() {
    try {
      return localStorage.getItem(progressKey);
    } catch {
      return null;
    }
  }

  // Progress that waited to be saved could be replaced by another tab's.
  progressHasChanged() {
    const { exists } = this.#fs.analyzePath(progressPath);
    return exists && this.#kept.get(progressPath) !== this.#version(progressPath);
  }

  // Hands the browser every file that has changed.
  save() {
    const paths = this.#filesIn(dataFolder);
    const present = new Set(paths);
    for (const path of this.#kept.keys()) {
      if (!present.has(path)) this.#keep(path, null);
    }
    // Progress goes last, because it wakes the other tabs, and may name the rest.
    paths.sort((a, b) => (a === progressPath) - (b === progressPath));
    for (const path of paths) {
      if (this.#kept.get(path) !== this.#version(path)) this.#keep(path, this.#fs.readFile(path));
    }
  }

  #keep(path, bytes) {
    if (bytes) this.#kept.set(path, this.#version(path));
    else this.#kept.delete(path);
    try {
      if (path !== progressPath) this.#keepInDatabase(path, bytes);
      else if (bytes) localStorage.setItem(progressKey, new TextDecoder().decode(bytes));
      else localStorage.removeItem(progressKey);
      if (path === progressPath) askToKeep((this.#progressSeen = this.#storedProgress()));
    } catch (refusal) {
      this.#warn(refusal);
    }
  }

  #keepInDatabase(path, bytes) {
    if (!bytes) forgetUnwritten(path);
    const isText = bytes && isOfAGame(path) && path.endsWith(".cpp");
    const whenWritten = isText && holdUntilWritten(path, bytes, this.#time(path));
    if (isText) announceChange();
    const transaction = this.#database.transaction("files", "readwrite");
    transaction.oncomplete = () => {
      if (isText) whenWritten();
      if (isOfAGame(path)) announceChange();
    };
    transaction.onabort = () => this.#warn(transaction.error);
    const files = transaction.objectStore("files");
    if (bytes) files.put({ path, bytes, time: this.#time(path) });
    else files.delete(path);
    transaction.commit();
  }

  #warn(refusal) {
    this.#refused = true;
    console.warn(refusal);
    // Someone who is only playing the game in its page has nothing to lose.
    if (isGamePage && !/[?&](?!lang=)/.test(location.search)) return;
    if (!this.#warned) showBanner("not-kept");
    this.#warned = true;
  }

  async #load() {
    const progress = this.#storedProgress();
    const unwritten = unwrittenFiles();
    const unseen = new Map([...this.#kept].filter(([path]) => isOfAGame(path)));
    try {
      const files = this.#database.transaction("files").objectStore("files");
      for (const { path, bytes, time } of await result(files.getAll())) {
        // Of two tabs' texts, the one that was stored last wins, even if it was typed first.
        const isOverwritten = !this.#refused && this.#isAt(path, unseen.get(path)) && this.#time(path) !== time;
        unseen.delete(path);
        unwritten.find((held) => held.path === path && held.time <= time)?.release();
        if (isOverwritten || this.#isNews(path, time)) this.#restore(path, bytes, time);
      }
      if (!this.#refused) this.#dropRemoved(unseen);
    } catch (refusal) {
      console.warn(refusal);
    }
    for (const { path, text, time } of unwritten) {
      if (this.#isNews(path, time)) {
        this.#restore(path, text, time);
        this.#kept.set(path, "unwritten");
      }
    }
    this.takeUpProgress();
    this.#behind = this.#progressSeen !== progress;
  }

  #isAt(path, version) {
    return this.#fs.analyzePath(path).exists && this.#version(path) === version;
  }

  #isNews(path, time) {
    return this.#fs.analyzePath(path).exists ? this.#time(path) < time : !this.#kept.has(path);
  }

  // The files of a game that another tab has renamed or removed.
  #dropRemoved(versions) {
    for (const [path, version] of versions) {
      if (!this.#isAt(path, version)) continue;
      this.#fs.unlink(path);
      this.#kept.delete(path);
    }
  }

  takeUpProgress() {
    const progress = this.#storedProgress();
    if (progress === this.#progressSeen) return;
    this.#progressSeen = progress;
    this.#behind = true;
    if (progress !== null) this.#restore(progressPath, progress, Date.now());
  }

  #restore(path, contents, time) {
    this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#fs.writeFile(path, contents);
    this.#fs.utime(path, time, time);
    this.#kept.set(path, this.#version(path));
  }

  // Past the limit, the oldest dropped files go, except for any that progress names.
  #forgetOldDrops() {
    const progress = this.#kept.has(progressPath)
      ? this.#fs.readFile(progressPath, { encoding: "utf8" })
      : "";
    const newestFirst = this.#filesIn(droppedFolder).sort((a, b) => this.#time(b) - this.#time(a));
    let bytes = 0;
    for (const path of newestFirst) {
      bytes += this.#fs.stat(path).size;
      // A sheet's folder also holds its pictures.
      const inUse = progress.includes(encodeURIComponent(path.replace(/[^/]*$/, "")));
      if (bytes > mostDroppedBytes && !inUse) this.#fs.unlink(path);
    }
  }

  #filesIn(folder) {
    return this.#fs
      .readdir(folder)
      .filter((name) => name !== "." && name !== ".." && !name.endsWith(".lock"))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.#fs.isDir(this.#fs.stat(path).mode) ? this.#filesIn(path) : path));
  }

  #time(path) {
    return this.#fs.stat(path).mtime.getTime();
  }

  #version(path) {
    const { ino, size } = this.#fs.stat(path);
    return `${ino} ${size} ${this.#time(path)}`;
  }
}
