// The canvas: one of its pixels for each of the display's.
import { send } from "./events.js";

export const canvas = document.querySelector("canvas");

let exactSize = null; // where the browser tells it

export function size() {
  const box = canvas.getBoundingClientRect();
  const rounded = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
  // The exact size arrives a frame late.
  const current = exactSize?.every((side, axis) => Math.abs(side - rounded[axis]) <= 1);
  return (current ? exactSize : rounded).map((side) => Math.max(side, 1));
}

// Resizing wipes the canvas, so it is done only just before a frame.
export function fitCanvas() {
  const [width, height] = size();
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width, height });
  send("redraw");
}

export function watchSize() {
  const observer = new ResizeObserver(([entry]) => {
    const box = entry.devicePixelContentBoxSize?.[0];
    exactSize = box ? [box.inlineSize, box.blockSize] : null;
    send("redraw");
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas); // Safari
  }
}

// Puts an element's corner at a pixel of the canvas.
export function placeAt(element, x, y) {
  element.style.left = `${x / devicePixelRatio}px`;
  element.style.top = `${y / devicePixelRatio}px`;
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch((refusal) => console.warn(refusal));
}
