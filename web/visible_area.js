// What an on-screen keyboard leaves of the page. Phones lay it over the page, which keeps its size.
import { send } from "./events.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
// In CSS pixels. Less than this is rounding, or a browser's own bar that is sliding away.
const lowestKeyboard = 40;

/** @returns {number} how many CSS pixels of the app are hidden, at its bottom */
export function keyboardHeight() {
  if (!visualViewport || document.activeElement?.id !== "typing") return 0;
  // A pinch zoom makes the visible area smaller too, but by its scale.
  const hidden = app.clientHeight - visualViewport.height * visualViewport.scale;
  return hidden >= lowestKeyboard ? hidden : 0;
}

// Safari also slides the page up, to show the field. The app makes room itself, so it slides back.
function followVisibleArea() {
  const slid = visualViewport && visualViewport.scale < 1.01 && keyboardHeight() > 0;
  app.style.transform = slid ? `translateY(${visualViewport?.offsetTop}px)` : "";
  send("redraw");
}

export function watchVisibleArea() {
  visualViewport?.addEventListener("resize", followVisibleArea);
  visualViewport?.addEventListener("scroll", followVisibleArea);
  app.addEventListener("focusin", followVisibleArea);
}
