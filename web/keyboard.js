// Keys and typing. While one of the app's fields is open, an unseen text area has the focus, which
// brings up a tablet's keyboard and lets an input method work. Otherwise the canvas has it, so that
// an input method cannot swallow the game's keys.
import { action, send } from "./events.js";
import { belongsToBrowser, codeOf, modifier, modsOf, named, prints, tap } from "./keys.js";
import { canvas, placeAt } from "./screen.js";
import { keyboardHeight } from "./visible_area.js";

const area = document.getElementById("typing");
// Some tablets report Backspace only as a change to the text, so there must be some to delete.
const padding = "\n".repeat(8);

const held = new Map(); // by a key's place, the number that it went down as
let typing = false;
let passedOn = padding; // the area's text, as far as the app knows it

export const appHasKeyboard = () => [canvas, area, document.body].includes(document.activeElement);

export function forgetTypedText() {
  area.value = passedOn = padding;
}

export function takeKeyboard() {
  const target = typing ? area : canvas;
  if (document.activeElement === target) return;
  forgetTypedText();
  target.focus();
}

// Safari shows its keyboard only for a focus that is given during a tap. One that is up stays up.
export function takeKeyboardDuringTap() {
  if (typing && keyboardHeight() === 0) area.blur();
  takeKeyboard();
}

// `corner` is the open field's, in pixels; null when there is none.
export function followField(corner) {
  if (corner) placeAt(area, ...corner);
  if (typing === Boolean(corner)) return;
  typing = Boolean(corner);
  if (appHasKeyboard()) takeKeyboard();
}

export function releaseKeyboard() {
  document.querySelector(`#way-out [lang="${document.body.dataset.language}"]`)?.focus();
}

function sendText(characters) {
  for (const character of characters) {
    if (character === "\n") tap(named.Enter);
    else send("character", { code: character.codePointAt(0) });
  }
}

// An input method rewrites its unfinished word, so the app is sent the difference.
function passOnChange(event) {
  const [before, after] = [[...passedOn], [...area.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) ++same;
  before.slice(same).forEach(() => tap(named.Backspace));
  sendText(after.slice(same));
  passedOn = area.value;
  if (event.type === "compositionend" || !event.isComposing) forgetTypedText();
}

function keyDown(event) {
  const composing = event.isComposing || event.keyCode === 229;
  if (composing || !event.key || belongsToBrowser(event)) return;
  const [code, mods] = [codeOf(event), modsOf(event)];
  if (code === undefined) return;
  if (!appHasKeyboard()) {
    // The page's own links and buttons keep the keys that work them.
    if (mods || ["Tab", "Enter", " "].includes(event.key)) return;
    takeKeyboard();
  }
  send("key", { code, mods, action: event.repeat ? action.repeat : action.press });
  held.set(event.code, code);
  // macOS never reports the release of a key that was pressed with Command.
  if (event.metaKey && event.key !== "Meta") keyUp(event);

  const types = prints(event) && !(mods & modifier.control);
  if (types && document.activeElement === area) return;
  event.preventDefault();
  // The field may be opening, in a frame that has not been drawn yet.
  if (types) sendText(event.key);
}

function keyUp(event) {
  if (!held.has(event.code)) return;
  send("key", { code: held.get(event.code), mods: modsOf(event), action: action.release });
  held.delete(event.code);
}

function loseFocus() {
  send("blur");
  for (const code of held.values()) send("key", { code, action: action.release });
  held.clear();
}

export function listenToKeyboard() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", keyUp);
  addEventListener("blur", loseFocus);
  document.addEventListener("visibilitychange", () => document.hidden && loseFocus());
  area.addEventListener("input", passOnChange);
  area.addEventListener("compositionend", passOnChange);
  takeKeyboard();
}
