// Files that are dropped, chosen and downloaded.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, truncate, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { until } from "./tab.mjs";

const [victory, oldProgress] = ["victory_v1", "progress_v1"].map((name) =>
  fileURLToPath(new URL(`../data/${name}.json`, import.meta.url)),
);

// Two frames of a green that the app itself never uses.
async function writeGreenSheet(tab) {
  const png = await tab.evaluate(`{
    const sheet = Object.assign(document.createElement("canvas"), { width: 32, height: 16 });
    const pen = Object.assign(sheet.getContext("2d"), { fillStyle: "#00ff00" });
    for (const x of [2, 18]) pen.fillRect(x, 2, 12, 12);
    sheet.toDataURL().split(",")[1];
  }`);
  const frames = [0, 16].map((x) => ({ frame: { x, y: 0, w: 16, h: 16 }, duration: 100 }));
  const files = ["みどり 1.json", "絵.png"].map((name) => path.join(tab.folder, name));
  await writeFile(files[0], JSON.stringify({ frames, meta: { image: "絵.png" } }));
  await writeFile(files[1], Buffer.from(png, "base64"));
  return files;
}

function greenPixels(tab, png) {
  return tab.evaluate(`(async () => {
    const image = Object.assign(new Image(), { src: "data:image/png;base64,${png.toString("base64")}" });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    const strength = (pixel, channel) => (pixel >> (8 * channel)) & 0xff;
    return pixels.filter((pixel) => strength(pixel, 1) > 150 &&
      strength(pixel, 0) < 50 && strength(pixel, 2) < 50).length;
  })()`);
}

async function chooseFile(tab, file, askForIt) {
  await tab.send("Page.setInterceptFileChooserDialog", { enabled: true });
  const opened = tab.next("Page.fileChooserOpened");
  await askForIt();
  const { backendNodeId } = await opened;
  await tab.send("DOM.setFileInputFiles", { files: [file], backendNodeId });
}

export default {
  async "a dropped sprite sheet is worn, and remembered after a reload"(tab) {
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    assert.equal(await greenPixels(tab, await tab.picture()), 0);
    await tab.drop(...(await writeGreenSheet(tab)));
    await tab.sees((app) => app.controls["sprite.use.enemy"]);
    await tab.press("Enter");
    await tab.sees((app) => app.controls.scene);

    assert.equal((await tab.reload()).notice, "");
    await until(async () => (await greenPixels(tab, await tab.picture())) > 300);

    const huge = path.join(tab.folder, "huge.png");
    await writeFile(huge, "");
    await truncate(huge, (64 << 20) + 1);
    await tab.drop(huge);
    await tab.reads(/over 64 MiB[^]*huge\.png/);
    await tab.drop(tab.folder);
    await tab.reads(/drop the files inside it/);
  },

  async "a sheet is read beside the page, even with no network, and a worker's failure is told"(tab) {
    await tab.prepare(`const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...what) {
        const endings = { letWorkerGo: () => post.apply(this, what), failWorker: () => this.onerror() };
        (globalThis.ending ??= new Promise((end) => (globalThis.endWith = end))).then((name) => endings[name]());
      };`);
    const files = await writeGreenSheet(tab);
    for (const ending of ["letWorkerGo", "failWorker"]) {
      await tab.open("?chapter=circle_hits&step=8&paused=1");
      await tab.setOffline(true);
      await tab.drop(...files);
      await tab.sees((app) => app.controls["dialog.close"] && !app.controls["sprite.use.enemy"]);
      await tab.evaluate(`endWith("${ending}")`);
      await tab.sees((app) =>
        ending === "failWorker" ? /^The browser stopped reading みどり/.test(app.notice) : app.controls["sprite.use.enemy"],
      );
      await tab.setOffline(false);
    }
  },

  async "of two sheets dropped together, the one passed over is named"(tab) {
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    const ship = fileURLToPath(new URL("../../assets/sprites/ship.png", import.meta.url));
    await tab.drop(ship, ...(await writeGreenSheet(tab)));
    const { notice } = await tab.sees((app) => app.controls["sprite.use.enemy"] && app.notice);
    assert.match(notice, /This is みどり 1\.json; open these after it: ship\.png$/);
  },

  async "a second sprite file of the same name replaces none, even if it is damaged"(tab) {
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    const [json, picture] = await writeGreenSheet(tab);
    const isGreen = async () => (await greenPixels(tab, await tab.picture())) > 300;
    const wear = async (part) => {
      await tab.click(`sprite.use.${part}`);
      await tab.sees((app) => !app.controls["sprite.pick"]);
    };
    // The atlas comes first, and waits for its picture.
    await tab.drop(json);
    await tab.sees((app) => /^みどり 1\.json needs its image, 絵\.png\. Drop/.test(app.notice));
    await tab.drop(picture);
    await wear("enemy");
    await until(isGreen);
    const enemy = await until(async () => (await tab.savedProgress())?.preferences?.["sprite.enemy"]);
    assert.match(JSON.parse(enemy).file, /\.json$/);

    const namesake = path.join(tab.folder, "other", "絵.png");
    await mkdir(path.dirname(namesake));
    const ship = await readFile(new URL("../../assets/sprites/ship.png", import.meta.url));
    await writeFile(namesake, ship);
    await tab.drop(namesake);
    await wear("ship");

    await writeFile(namesake, ship.subarray(0, 60));
    await tab.drop(namesake);
    await tab.sees((app) => /^絵\.png is cut off/.test(app.notice));
    await until(async () => (await tab.savedProgress()).preferences["sprite.ship"]);
    await tab.reload();
    await until(isGreen);
    assert.equal((await tab.sees()).notice, "");
  },

  async "a repainted atlas is dropped again in two steps, and each part keeps its settings"(tab) {
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    const [json, picture] = await writeGreenSheet(tab);
    const choiceOf = async (part) =>
      JSON.parse((await tab.savedProgress())?.preferences?.[`sprite.${part}`] ?? "null");
    const wear = async (part, before) => {
      await tab.click(`sprite.use.${part}`);
      return until(async () => (await choiceOf(part))?.file !== before?.file && choiceOf(part));
    };
    await tab.drop(json, picture);
    await tab.click("sprite.facing.1");
    const ship = await wear("ship");
    await tab.drop(json, picture);
    await tab.click("sprite.facing.3");
    const enemy = await wear("enemy");
    await until(async () => (await greenPixels(tab, await tab.picture())) > 300);

    await writeFile(picture, await readFile(new URL("../../assets/sprites/ship.png", import.meta.url)));
    await tab.drop(json);
    await tab.sees((app) => app.controls["sprite.use.enemy"]);
    await tab.drop(picture);
    await tab.sees((app) => !app.controls["sprite.use.enemy"]);
    const repainted = await wear("enemy", enemy);
    assert.deepEqual({ ...repainted, file: "" }, { ...enemy, file: "" });
    assert.match(repainted.file, /\.json$/);
    const adjustShip = async () => {
      await tab.sees((app) => app.controls["sprite.use.enemy"]);
      await tab.click("sprite.adjust.ship");
      await tab.frames(4);
    };
    await tab.choose("sprite.menu");
    await adjustShip();
    await tab.sees((app) => app.controls["sprite.use.ship"] && !app.controls["sprite.adjust.ship"]);
    await tab.drop(json, picture);
    await tab.sees((app) => app.controls["sprite.adjust.ship"]);
    await adjustShip();
    assert.deepEqual({ ...(await wear("ship", ship)), file: "" }, { ...ship, file: "" });
    await until(async () => (await greenPixels(tab, await tab.picture())) < 50);
  },

  async "a dropped XML atlas gives its sprite"(tab) {
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    const [, picture] = await writeGreenSheet(tab);
    const xml = path.join(tab.folder, "pack.xml");
    const sprite = `<SubTexture name="orb.png" x="2" y="2" width="12" height="12"/>`;
    await writeFile(xml, `<TextureAtlas imagePath="絵.png">${sprite}</TextureAtlas>`);
    await tab.drop(picture, xml);
    await tab.click("sprite.use.enemy");
    await until(async () => (await tab.savedProgress())?.preferences?.["sprite.enemy"]?.includes("pack.xml"));
    await until(async () => (await greenPixels(tab, await tab.picture())) > 300);
  },

  async "a replay from the desktop ends the same, and replays are downloaded"(tab) {
    await tab.open("?chapter=game&step=10&paused=1");
    await chooseFile(tab, victory, async () => {
      await tab.press("Control+o");
      await tab.click("replay.upload");
    });
    await tab.sees((app) => app.tick > 0);
    await tab.press("p");
    const end = await tab.point("time.scrub", 1);
    await tab.drag(await tab.point("time.scrub"), { ...end, x: end.x + 5 });
    await tab.sees(({ values }) => values.score === 116740);

    await tab.press("Control+s");
    const { name, bytes } = await tab.download();
    assert.match(name, /^[-\d_]+\.json$/);
    assert.equal(JSON.parse(bytes).format, "shmuplab-replay");
  },

  async "the menu downloads what the desktop saves, and uploads progress"(tab) {
    await tab.open("?chapter=circle_hits&step=4&paused=1");
    const downloaded = async (entry) => {
      await tab.choose(entry);
      return tab.download();
    };
    const picture = await downloaded("save.picture");
    assert.equal(picture.name, "circle_hits-step4-tick0.png");
    assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");
    assert.match((await downloaded("save.data")).bytes.toString(), /tick.*distance/);
    assert.equal((await downloaded("transfer.export")).name, "shmuplab-progress.json");

    await chooseFile(tab, oldProgress, () => tab.choose("transfer.import"));
    const { finished } = JSON.parse(await readFile(oldProgress));
    await until(async () => (await tab.savedProgress()).finished.includes(finished[0]));

    await tab.choose("export.menu.scene");
    await tab.click("export.go");
    const project = await tab.download();
    execFileSync("cmake", ["-E", "tar", "xf", project.file], { cwd: tab.folder });
    const unpacked = (name) => readFile(path.join(tab.folder, "my_circle_hits", name));
    assert.match((await unpacked("CMakeLists.txt")).toString(), /add_executable/);
    const ship = await readFile(new URL("../../assets/sprites/ship.png", import.meta.url));
    assert.deepEqual(await unpacked("assets/ship.png"), ship);
  },
};
