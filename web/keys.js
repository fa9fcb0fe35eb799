// A browser's keys, with GLFW's numbers.
import { action, send } from "./events.js";

export const named = {
  Escape: 256, Enter: 257, Tab: 258, Backspace: 259, Delete: 261,
  ArrowRight: 262, ArrowLeft: 263, ArrowDown: 264, ArrowUp: 265,
  PageUp: 266, PageDown: 267, Home: 268, End: 269, F1: 290,
  Shift: 340, Control: 341, Meta: 341,
};
export const modifier = { shift: 1, control: 2 };

const signs = { Space: " ", Comma: ",", Period: "." };
const otherPrintingKey = 161;

export const prints = (event) => [...event.key].length === 1;

// Z is the key marked Z. On a layout without Latin letters, it is the key in Z's place.
export function codeOf(event) {
  if (!prints(event)) return named[event.key];
  if (event.key === ";" && event.code === "Comma" && !event.shiftKey) return ".".charCodeAt(0);
  const marked = /^[ -~]$/.test(event.key);
  const sign = marked ? event.key : signs[event.code] ?? /^Key(.)$/.exec(event.code)?.[1];
  return sign?.toUpperCase().charCodeAt(0) ?? otherPrintingKey;
}

// Command counts as Control. Windows reports AltGr, which types { and |, as Control with Alt.
export function modsOf(event) {
  const control = (event.ctrlKey && !event.altKey) || event.metaKey;
  return (event.shiftKey ? modifier.shift : 0) | (control ? modifier.control : 0);
}

// Reloading, zooming, finding, the address bar and the other tabs stay within reach.
export function belongsToBrowser(event) {
  if (event.altKey && !prints(event)) return true;
  if (!(modsOf(event) & modifier.control)) return false;
  if (!prints(event)) return ["Tab", "PageUp", "PageDown"].includes(event.key);
  const letter = String.fromCharCode(codeOf(event));
  // V comes back as a paste event.
  return !(event.shiftKey ? "Z" : "ACOSXYZ ").includes(letter);
}

export function tap(code, mods = 0) {
  send("key", { code, mods, action: action.press });
  send("key", { code, action: action.release });
}
