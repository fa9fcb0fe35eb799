// The address bar and the browser's history.

// Safari refuses more than about three changes a second, and a held arrow key makes thirty.
const pauseMs = 400;

let pending = null;
let pendingNote = null;
let pausing = false;

export const address = () => location.href.replace(/[?#].*/, "");

// An app that previews a game's page may refuse any change, and the game must still play.
function change(method, note, query) {
  try {
    history[method](note, "", address() + query);
  } catch (refusal) {
    console.warn(refusal);
  }
}

export function linkLanguage() {
  return (new URLSearchParams(location.search).get("lang") ?? "").slice(0, 2).toLowerCase();
}

export function dropPendingQuery() {
  pending = null;
}

function applyPendingQuery() {
  if (pending !== null) change("replaceState", pendingNote, pending);
  pending = null;
}

export function replaceQuery(query, note) {
  pending = query;
  pendingNote = note;
  if (pausing) return;
  applyPendingQuery();
  pausing = true;
  setTimeout(() => {
    pausing = false;
    if (pending !== null) replaceQuery(pending, pendingNote);
  }, pauseMs);
}

export function pushQuery(query, note) {
  applyPendingQuery();
  change("pushState", note, query);
}
