// Studio games in a browser: their addresses, their saving, and sharing one as a page or a link.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { until } from "./tab.mjs";

/** @typedef {import("./tab.mjs").Tab} Tab */
/** @typedef {{name: string, source: string, art?: object}} Game */

const markup = "</script><script>globalThis.escaped = 1</script><!-- <script> $& @TITLE@ 波";
const source = `#include "shmup.h"
// ${markup}
double x = 320;
int shots = 0;
void update() { if (held(Key::right)) x += 1; shots += held(Key::fire); watch("x", x); watch("shots", shots); }
void draw() { fill_circle({x, 400}, 12, cyan); }
`;
const dot = { name: "dot", source };

/** @param {Game} game */
const parcelOf = (game) => JSON.stringify({ shmuplab_games: 1, games: [game] }).replaceAll("<", "\\u003c");
/** @param {Buffer | string} parcel */
const fragmentOf = (parcel) => `#game=${gzipSync(parcel).toString("base64url")}`;
/** @param {Tab} tab */
const addressOf = (tab) => tab.evaluate("location.search + location.hash");
/** @type {(tab: Tab, address: string) => Promise<unknown>} */
const arrivesAt = (tab, address) => until(async () => (await addressOf(tab)) === address, () => address);

/** @type {(tab: Tab, caretKey?: string) => Promise<void>} */
async function startTyping(tab, caretKey = "Control+End") {
  await tab.click("studio.text");
  await tab.readyToType();
  await tab.press(caretKey);
}

/** @type {(tab: Tab, text: string) => Promise<unknown>} */
const type = (tab, text) => tab.send("Input.insertText", { text });

/** @type {(tab: Tab, name: string) => Promise<void>} */
async function rename(tab, name) {
  await tab.press("ArrowRight"); // a chord's Control is never let go by itself
  await tab.click("studio.rename");
  await tab.readyToType();
  await tab.frames(8); // the field opens with its text selected
  await type(tab, name);
  await tab.press("Enter");
  await tab.sees((app) => app.game === name);
}

/** @type {(tab: Tab) => Promise<void>} Leaves it open as the learner's own, and the caret at its end. */
async function adoptDot(tab) {
  await tab.open(fragmentOf(parcelOf(dot)));
  await startTyping(tab);
  await type(tab, "//");
  await arrivesAt(tab, "?game=dot");
}

/** @type {(tab: Tab, game: Game) => Promise<string>} As the desktop app writes it. Gives its address. */
async function writePage(tab, game) {
  const template = await readFile(process.env.SHMUPLAB_PAGE_TEMPLATE ?? "", "utf8");
  const file = path.join(tab.folder, "game.html");
  await writeFile(file, template.replace("@PARCEL@", () => parcelOf(game)));
  return pathToFileURL(file).href;
}

/** @type {(tab: Tab, side: number) => Promise<string>} In hexadecimal. */
async function noisyPng(tab, side) {
  const png = await tab.evaluate(`{
    const sheet = Object.assign(document.createElement("canvas"), { width: ${side}, height: ${side} });
    const pixels = new ImageData(${side}, ${side});
    pixels.data.forEach((_, i) => (pixels.data[i] = i % 4 === 3 ? 255 : Math.random() * 256));
    sheet.getContext("2d").putImageData(pixels, 0, 0);
    sheet.toDataURL().split(",")[1];
  }`);
  return Buffer.from(png, "base64").toString("hex");
}

/** @type {(tab: Tab) => Promise<string[]>} Every text of every game that the browser's database has. */
const storedTexts = (tab) =>
  tab.evaluate(`new Promise((resolve) => {
    indexedDB.open("shmuplab").onsuccess = ({ target }) => {
      target.result.transaction("files").objectStore("files").getAll().onsuccess = ({ target }) =>
        resolve(target.result.filter(({ path }) => path.endsWith(".cpp")).map(({ bytes }) => new TextDecoder().decode(bytes)));
    };
  })`);

/** @type {Record<string, (tab: Tab, newTab: () => Promise<Tab>) => Promise<void>>} */
export default {
  async "studio: a game is written, saved as a page, and played by touch from the file"(tab, newTab) {
    const name = "R&amp;D @PARCEL@ 波";
    await tab.open("?studio=1");
    await tab.click("studio.new");
    await startTyping(tab, "Control+a");
    await type(tab, source);
    await tab.sees((app) => app.source === source && app.watches.x === 320);
    await rename(tab, name);
    await tab.setOffline(true);
    await tab.click("studio.share");
    await tab.click("share.page");
    const page = await tab.download();
    assert.equal(page.name, `${name}.html`);
    assert.ok(page.bytes.length <= 6e6, `${page.bytes.length} bytes`);
    assert.ok(page.bytes.includes("<title>R&amp;amp;D @PARCEL@ 波</title>"));

    const phone = await newTab();
    const address = pathToFileURL(page.file).href;
    await phone.useTouchScreen();
    await phone.resize(390, 664, 2);
    await phone.setOffline(true);
    await phone.open(address);
    await phone.sees((app) => app.filled && app.tick > 0 && app.watches.x === 320 && app.watches.shots === 0);
    assert.equal(await phone.evaluate("document.title"), name);
    const finger = await phone.point("scene", 0.3);
    await phone.touch("touchStart", finger);
    await phone.frames(2);
    await phone.touch("touchMove", { x: finger.x + 120, y: finger.y });
    await phone.sees((app) => app.watches.x > 330 && app.watches.shots > 0);
    await phone.touch("touchEnd");

    await phone.tap("studio.look_inside");
    await phone.sees((app) => app.controls["studio.text"] && app.source === source);
    assert.equal(await phone.evaluate("globalThis.escaped"), undefined);
    assert.deepEqual(phone.requests.filter((url) => !url.startsWith("data:")), [address]);
    assert.deepEqual(await storedTexts(phone), []);

    await phone.tap("studio.share");
    assert.ok(!("share.link" in (await phone.sees((app) => app.controls["share.page"])).controls));
    await writeFile(page.file, "");
    await phone.tap("share.page");
    assert.ok((await phone.download()).bytes.equals(page.bytes), "A page writes itself as it was.");
  },

  async "studio: a page plays by keys and pad without storage, and warns only of an edit"(tab) {
    await tab.prepare(`for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
      }
      navigator.getGamepads = () => globalThis.pads ?? [];`);
    await tab.open(await writePage(tab, dot));
    await tab.key("keyDown", "ArrowRight");
    await tab.sees((app) => app.watches.x > 330 && app.watches.shots === 0);
    await tab.key("keyUp", "ArrowRight");
    await tab.evaluate(`globalThis.pads = [{ index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === 0, value: Number(i === 0) })) }]`);
    await tab.sees((app) => app.watches.shots > 0);
    await tab.evaluate("globalThis.pads = []");
    assert.ok(await tab.evaluate(`document.getElementById("banner").hidden`));

    await tab.click("studio.look_inside");
    await startTyping(tab);
    await type(tab, "//");
    await tab.reads(/not letting the page save/);
  },

  async "studio: a page keeps an edit as a copy, reads a sheet, and still opens its own game"(tab) {
    const address = await writePage(tab, dot);
    await tab.open(address);
    await tab.click("studio.look_inside");
    await arrivesAt(tab, "?fill=0");
    assert.equal((await tab.reload()).filled, false);
    await startTyping(tab);
    await type(tab, "// mine");
    await arrivesAt(tab, "?game=dot");
    assert.equal((await tab.reload()).source, `${source}// mine`);

    await tab.click("studio.to_games");
    await arrivesAt(tab, "?studio=1");
    await tab.reload();
    await tab.click("game_received");
    await tab.sees((app) => app.source === source);
    await tab.click("studio.to_games");
    await tab.click("bar.chapters");
    await arrivesAt(tab, "?chapter=launcher");
    assert.equal((await tab.reload()).game, undefined);
    await tab.open(`${address}?chapter=circle_hits&step=8&paused=1`);
    await tab.drop(new URL("../../assets/sprites/ship.png", import.meta.url).pathname);
    await tab.sees((app) => app.controls["sprite.use.enemy"]);
    assert.equal((await tab.open(address)).source, source);
  },

  async "studio: pictures go into a page, unless it would pass 6 MB"(tab) {
    for (const side of [16, 640]) {
      const art = { rock: { png: await noisyPng(tab, side), durations_ms: [100] } };
      await tab.open(`${await writePage(tab, { ...dot, art })}?fill=0`);
      await tab.click("studio.share");
      await tab.click("share.page");
      if (side === 16) assert.deepEqual((await tab.open(pathToFileURL((await tab.download()).file).href)).pictures, ["rock"]);
    }
    await tab.sees((app) => /pictures the page would have [\d.]+ MB, and it may have 6 MB/.test(app.notice));
    assert.deepEqual(tab.downloads, []);
  },

  async "studio: a link opens its game as a copy, and one that would be too long is refused"(tab, newTab) {
    await tab.allowClipboard();
    await adoptDot(tab);
    await tab.click("studio.share");
    await tab.click("share.link");
    const link = await until(() => tab.evaluate("navigator.clipboard.readText()"));
    assert.match(link, /^http:[^#]*\?fill=1#game=[\w-]+$/);

    const friend = await newTab();
    await friend.open(link);
    await friend.sees((app) => app.filled && app.tick > 0 && app.source === `${source}//`);
    assert.equal(await friend.evaluate("globalThis.escaped"), undefined);
    assert.equal((await friend.reload()).source, `${source}//`);
    await friend.click("studio.look_inside");
    await friend.click("studio.to_games");
    assert.deepEqual((await friend.sees((app) => app.games)).games, ["dot"]);
    await friend.evaluate("history.back()");
    await startTyping(friend);
    await type(friend, " theirs");
    await arrivesAt(friend, "?game=dot%202");

    await friend.evaluate(`navigator.clipboard.writeText("${randomBytes(25_000).toString("base64")}")`);
    await friend.press("Control+v");
    await friend.sees((app) => app.source.length > 33_000);
    await friend.click("studio.share");
    await friend.click("share.link");
    await friend.sees((app) => /too long for a link, which may have 32000 characters/.test(app.notice));
  },

  async "studio: a cut, altered or swelling link is refused at once"(tab) {
    const whole = fragmentOf(parcelOf(dot));
    // Stored as it is, so that one changed letter still unpacks.
    const altered = gzipSync(parcelOf(dot), { level: 0 });
    altered.write("999", altered.indexOf("320"));
    const swelling = gzipSync(parcelOf(dot) + " ".repeat(22e6), { level: 9 });
    const understated = Buffer.concat([swelling.subarray(0, -4), Buffer.from([0, 1, 0, 0])]);
    const words = [altered, swelling, understated].map((bytes) => `#game=${bytes.toString("base64url")}`);
    // Only the start of a PNG, which says that it is 5000 x 5000.
    const huge = { png: "89504e470d0a1a0a0000000d494844520000138800001388", durations_ms: [100] };
    const manyPixels = fragmentOf(parcelOf({ ...dot, art: { huge } }));
    const cut = ["#game=", "#game=%%", whole.slice(0, -20)];
    await tab.open("?studio=1");
    for (const fragment of [...cut, whole + "A".repeat(1e5), fragmentOf("[]"), ...words, manyPixels]) {
      await tab.goBackTo(whole);
      await tab.sees((app) => app.source === source && !app.notice);
      const ms = await tab.evaluate(`{
        history.replaceState(null, "", "?${fragment}");
        const start = performance.now();
        dispatchEvent(new PopStateEvent("popstate"));
        performance.now() - start;
      }`);
      const cause = fragment === manyPixels ? "more pixels than" : "cut off or has been changed";
      await tab.sees((app) => !app.source && new RegExp(`could not be opened.*${cause}`).test(app.notice));
      assert.ok(ms < 2000, `${ms} ms`);
    }
  },

  async "studio: Back, Forward and reload go between the launcher, the list and games"(tab) {
    /** @type {(way: string, check: (app: any) => unknown) => Promise<unknown>} */
    const go = (way, check) => tab.evaluate(`history.${way}()`).then(() => tab.sees(check));
    await tab.open();
    await tab.click("launcher.studio");
    await arrivesAt(tab, "?studio=1");
    await tab.click("studio.new");
    await arrivesAt(tab, "?example=blank");
    await tab.click("studio.fill");
    await arrivesAt(tab, "?example=blank&fill=1");
    assert.ok((await tab.reload()).filled);
    await tab.click("studio.look_inside");
    await startTyping(tab);
    await type(tab, "// mine");
    await rename(tab, "波 & #1");
    await arrivesAt(tab, `?game=${encodeURIComponent("波 & #1")}`);
    assert.match((await tab.reload()).source, /\/\/ mine$/);

    await go("back", (app) => String(app.games) === "波 & #1");
    await go("back", (app) => app.controls["launcher.studio"]);
    await go("forward", (app) => app.games);
    await go("forward", (app) => app.game === "波 & #1");
    await tab.goBackTo("?chapter=zigzag&paused=1");
    await tab.sees((app) => app.chapter === "zigzag" && !app.game);
    await tab.goBackTo("?game=../progress");
    await tab.sees((app) => /no game called/.test(app.notice));
  },

  async "studio: what is typed just before a reload is kept, even if the database is too late"(tab) {
    await adoptDot(tab);
    await tab.evaluate("globalThis.requestAnimationFrame = () => {}, 0");
    await type(tab, " no frame");
    assert.equal((await tab.reload()).source, `${source}// no frame`);

    await startTyping(tab);
    await tab.evaluate("IDBTransaction.prototype.commit = IDBTransaction.prototype.abort, 0");
    await type(tab, ", no database");
    assert.equal((await tab.reload()).source, `${source}// no frame, no database`);
    await until(async () => (await storedTexts(tab)).includes(`${source}// no frame, no database`));
    await until(() => tab.evaluate(`!Object.keys(localStorage).some((key) => key.includes("unwritten"))`));
  },

  async "studio: two tabs on one game follow each other, and lose no text"(tab, newTab) {
    await adoptDot(tab);
    const other = await newTab();
    await other.open("?game=dot");
    await startTyping(other);
    await type(other, " a");
    await tab.front();
    await tab.sees((app) => app.source === `${source}// a`);

    // Each is typed before its tab has heard of the other.
    await tab.press("Control+End");
    const inBoth = (/** @type {string} */ script) => Promise.all([tab.evaluate(script), other.evaluate(script)]);
    await inBoth(`globalThis.getItem = Storage.prototype.getItem;
      globalThis.earlier = { ...localStorage };
      Storage.prototype.getItem = (key) => (key in earlier ? earlier[key] : getItem.call(localStorage, key)), 0`);
    await type(tab, " first");
    await type(other, " second");
    const texts = [" first", " second"].map((end) => `${source}// a${end}`);
    await until(async () => {
      const stored = await storedTexts(tab);
      return texts.every((text) => stored.includes(text));
    });
    await inBoth("Storage.prototype.getItem = getItem, 0");
    const winner = await until(async () => {
      const [here, there] = [await tab.sees(), await other.sees()];
      return here.source === there.source && here.source;
    });
    assert.equal((await tab.reload()).source, winner);
    await tab.click("studio.history");
    await tab.click("history.restore");
    await tab.sees((app) => app.source === texts.find((text) => text !== winner));

    await other.front();
    await other.click("studio.to_games");
    await tab.front();
    await rename(tab, "renamed");
    await other.front();
    await other.sees((app) => String(app.games) === "renamed");
  },
};
