// Tells the other tabs that a game's files have changed, even one that is asleep now.
import { send } from "../events.js";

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

let arrived = false;

export function noteArrival() {
  arrived = true;
  send("redraw");
}

/** For the program: 1 once when their files have been read, so that it lists the games again. */
export function takeGamesArrival() {
  const answer = Number(arrived);
  arrived = false;
  return answer;
}
