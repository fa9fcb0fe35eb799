// The mouse, a pen or a finger on the canvas.
import { action, send } from "./events.js";
import { canvas } from "./screen.js";

const pixelsPerNotch = 100;
const linesPerNotch = 3;

let pressing = null; // the id of the pointer that is down; other fingers are ignored meanwhile
let finger = matchMedia("(pointer: coarse)").matches;

export const pointerIsFinger = () => finger;

function move(event) {
  if (pressing !== null && event.pointerId !== pressing) return;
  finger = event.pointerType !== "mouse";
  const box = canvas.getBoundingClientRect();
  send("move", {
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
  });
}

function press(event) {
  if (pressing !== null || event.button !== 0) return;
  pressing = event.pointerId;
  canvas.setPointerCapture(pressing);
  move(event);
  send("button", { action: action.press });
}

function release(event) {
  if (event.pointerId !== pressing) return;
  pressing = null;
  send("button", { action: action.release });
}

function scroll(event) {
  if (event.ctrlKey) return; // the browser's zoom
  event.preventDefault();
  const notch = [pixelsPerNotch, linesPerNotch, 1][event.deltaMode];
  send("scroll", { x: -event.deltaX / notch, y: -event.deltaY / notch });
}

export function listenToPointer({ onPress, onTap }) {
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerdown", (event) => {
    onPress();
    press(event);
  });
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => pressing === null && send("leave"));
  canvas.addEventListener("wheel", scroll, { passive: false });
  canvas.addEventListener("click", onTap);
  // The keyboard's focus follows the app's fields, and a long press is a held Fire button.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => finger && event.preventDefault());
}
