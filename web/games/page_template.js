// Puts a game's page together from what is here already, so the program is not downloaded twice.
// The frame is that page with marks in place of its large parts. A page carries its frame too, and
// so can write others.
import { strFromU8, strToU8 } from "../fflate.js";
import { carried, isGamePage } from "./carried.js";
import { pack, unpack } from "./packing.js";

/** @type {{frame: string, program: Uint8Array}} */
let downloaded;
/** @type {string | undefined} */
let packedProgram;

/** @param {Promise<ArrayBuffer>} program */
export async function keepPageParts(program) {
  const response = await fetch(new URL("frame.txt", import.meta.url), { cache: "force-cache" });
  if (!response.ok) throw new Error(`frame.txt: ${response.status} ${response.statusText}`);
  downloaded = { frame: await response.text(), program: new Uint8Array(await program) };
}

/** The marks for the title and the parcel are left to common/app/share/game_page.cpp. */
export function pageTemplate() {
  const frame = isGamePage ? strFromU8(unpack(carried("frame"))) : downloaded.frame;
  const program = isGamePage ? carried("program") : (packedProgram ??= pack(downloaded.program));
  // This script is in the frame, so it must not spell a mark out.
  return frame.replace(/@(FRAME|PROGRAM)@/g, (_mark, name) =>
    name === "FRAME" ? pack(strToU8(frame)) : program,
  );
}
