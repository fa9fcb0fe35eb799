// Gamepads.

// For each of GLFW's buttons, its number in the browser's standard layout.
const buttonOrder = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];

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
  return pads.length > 0;
}

// The buttons and the left stick of a pad; undefined past the last one.
export const gamepad = (index) => pads[index];
