// Gamepads, and the stick that stands in for one on a touch screen.
import { send } from "./events.js";
import { pointerIsFinger } from "./pointer.js";
import { placeAt } from "./screen.js";

// For each of GLFW's buttons, its number in the browser's standard layout.
const buttonOrder = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];
const stickTravel = 30; // in CSS pixels

const stick = document.getElementById("stick");
let tilt = null; // while a finger is on the stick
let pads = [];

// Returns whether there is any, for they have to be asked again and again.
export function pollGamepads() {
  let connected = [];
  try {
    connected = [...navigator.getGamepads()].filter(Boolean);
  } catch {
    // An embedded or plain HTTP page may be denied them.
  }
  pads = connected.map((pad) => {
    const guessed = pad.mapping !== "standard";
    const pressed = (button) => pad.buttons[button]?.pressed ?? false;
    const guess = (button) => button === 0 && [0, 1, 2, 3].some(pressed);
    return [
      ...buttonOrder.map((button) => Number(guessed ? guess(button) : pressed(button))),
      pad.axes[0] ?? 0,
      pad.axes[1] ?? 0,
      Number(guessed),
    ];
  });
  if (tilt) pads.push([...buttonOrder.map(() => 0), ...tilt]);
  return pads.length > 0;
}

// The buttons and the left stick of a pad; undefined past the last one.
export const gamepad = (index) => pads[index];

function setTilt(value) {
  tilt = value;
  const [x, y] = (tilt ?? [0, 0]).map((part) => part * stickTravel);
  stick.firstElementChild.style.transform = `translate(${x}px, ${y}px)`;
  send("redraw");
}

function followFinger(event) {
  const box = stick.getBoundingClientRect();
  const x = event.clientX - (box.left + box.width / 2);
  const y = event.clientY - (box.top + box.height / 2);
  const length = Math.max(Math.hypot(x, y), stickTravel);
  setTilt([x / length, y / length]);
}

// `corner` is the bottom left of a scene with a ship to steer, in pixels; null when there is none.
export function followScene(corner) {
  stick.hidden = !corner || !pointerIsFinger();
  if (!stick.hidden) placeAt(stick, ...corner);
  else if (tilt) setTilt(null);
}

export function listenToStick() {
  stick.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    stick.setPointerCapture(event.pointerId);
    followFinger(event);
  });
  stick.addEventListener("pointermove", (event) => tilt && followFinger(event));
  stick.addEventListener("lostpointercapture", () => setTilt(null));
  stick.addEventListener("contextmenu", (event) => event.preventDefault());
}
