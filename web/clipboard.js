// Copying from the app, and pasting into it.
import { appHasKeyboard } from "./keyboard.js";
import { modifier, tap } from "./keys.js";
import { showBanner } from "./messages.js";

let pastedText = "";

// Once only: later, the clipboard may hold something else.
export function pasted() {
  const text = pastedText;
  pastedText = "";
  return text;
}

// A school's own server is often plain HTTP, where there is no navigator.clipboard.
function copyByCommand(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (copyByCommand(text)) return;
    showBanner("not-copied", text);
    getSelection().selectAllChildren(document.querySelector("#banner pre"));
  }
}

// A page may read the clipboard only as the user pastes, so the app's Ctrl+V waits for that.
export function listenToPaste() {
  document.addEventListener("paste", (event) => {
    if (!appHasKeyboard()) return;
    event.preventDefault();
    pastedText = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
    tap("V".charCodeAt(0), modifier.control);
  });
}
