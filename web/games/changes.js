// Tells the other tabs that a game's files have changed, even one that is asleep now.

const key = "shmuplab.games-changed";

function lastChange() {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

let seen = lastChange();
let missed = false;

export function announceChange() {
  missed ||= lastChange() !== seen;
  try {
    localStorage.setItem(key, String(Math.random()));
  } catch {
    // The others then see it when they are reloaded.
  }
  seen = lastChange();
}

/** True once for what other tabs have announced. */
export function takeOthersChange() {
  const last = lastChange();
  const changed = missed || last !== seen;
  [seen, missed] = [last, false];
  return changed;
}
