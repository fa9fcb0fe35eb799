// Files that come in by a drop or the chooser, and go out as downloads.
import { send } from "./events.js";
import { showBanner } from "./messages.js";
import { droppedFolder, mostDroppedBytes } from "./storage.js";

const chooser = document.getElementById("chooser");
const arrived = [];

export const nextFile = () => arrived.shift();

export function chooseFiles(extensions) {
  chooser.accept = extensions;
  chooser.value = "";
  chooser.click();
}

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// They share one new folder, and are announced together, so that a sheet's JSON finds its picture.
async function takeIn(fs, files) {
  const paths = [];
  const folder = `${droppedFolder}/drop-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  fs.mkdirTree(folder);
  for (const file of files) {
    if (file.size > mostDroppedBytes) {
      showBanner("too-large", file.name);
      continue;
    }
    try {
      const path = `${folder}/${file.name}`;
      fs.writeFile(path, new Uint8Array(await file.arrayBuffer()));
      paths.push(path);
    } catch {
      showBanner("unreadable", file.name);
    }
  }
  arrived.push(...paths);
  send("redraw");
}

export function listenForFiles(fs) {
  const showOutline = (on) => document.getElementById("app").classList.toggle("dropping", on);
  chooser.addEventListener("change", () => takeIn(fs, [...chooser.files]));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showOutline(event.dataTransfer.types.includes("Files"));
  });
  addEventListener("dragleave", () => showOutline(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    showOutline(false);
    takeIn(fs, [...event.dataTransfer.files]);
  });
}
