// Events on their way to the app, in the form that EventQueue::collect reads.
const kinds = ["key", "character", "move", "button", "scroll", "leave", "blur", "redraw"];
export const action = { release: 0, press: 1, repeat: 2 };

const waiting = [];
let wake = () => {};

export function onEvent(callback) {
  wake = callback;
}

export function send(kind, { code = 0, action = 0, mods = 0, x = 0, y = 0 } = {}) {
  waiting.push([kinds.indexOf(kind), code, action, mods, x, y]);
  wake();
}

export const nextEvent = () => waiting.shift();
