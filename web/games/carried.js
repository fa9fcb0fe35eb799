// What a game's own page carries in itself. tools/site/game_page.mjs puts it there.

/** @param {"parcel" | "frame" | "program" | "script"} part */
export const carried = (part) => document.getElementById(`carried-${part}`)?.textContent ?? "";

export const isGamePage = document.getElementById("carried-parcel") !== null;

/** As `keepWorkerScripts` gives them. The page's one script is the worker's too. */
export const carriedWorkerScripts = () => [
  URL.createObjectURL(new Blob([carried("script")], { type: "text/javascript" })),
];
