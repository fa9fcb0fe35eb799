// Lessons from files: linked beside the site, dropped, and Part III on a phone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { PagesHost } from "./pages_host.mjs";
import { until } from "./tab.mjs";

const sample = fileURLToPath(new URL("../../docs/sample", import.meta.url));

async function hostSample(tab) {
  await PagesHost.for(tab);
  const folder = path.join(tab.folder, "host", "shmuplab", "my class");
  fs.cpSync(sample, folder, { recursive: true });
  return folder;
}

export default {
  async "lessons: a linked one is done, and comes back through Back and a reload"(tab) {
    const folder = await hostSample(tab);
    fs.writeFileSync(path.join(folder, "speed.ja.md"), "# <b>速さ</b> {0}\n");
    await tab.resize(1366, 650);
    assert.equal((await tab.open("?lesson=my%20class/speed.md")).chapter, "lesson:speed");
    await tab.click("slider.speed");
    await tab.sees((app) => app.finished);
    await tab.click("bar.language");
    await tab.click("bar.chapters");
    await tab.sees((app) => !app.chapter);
    await tab.evaluate("history.back()");
    await tab.sees((app) => app.source?.includes("speed = 5;"));
    await until(async () => (await tab.evaluate("document.title")) === "<b>速さ</b> {0} · Shmup Lab");

    const program = path.join(folder, "ball.cpp");
    fs.appendFileSync(program, "// published again\n");
    const again = await tab.reload();
    assert.ok(again.finished && again.source.includes("speed = 5;"));
    assert.ok(again.source.includes("published again"));
  },

  async "lessons: a link to a missing, faulty or foreign one says so"(tab) {
    const folder = await hostSample(tab);
    fs.rmSync(path.join(folder, "ball.cpp"));
    assert.match((await tab.open("?lesson=my%20class/speed.md")).notice, /speed\.md:8: ball\.cpp was not found/);
    await tab.goBackTo("?lesson=none.md");
    await tab.sees((app) => /none\.md was not found/.test(app.notice));
    // The same test server by another name is another site.
    const foreign = `${tab.site.replace(/\/\/[^:]+/, "//other.localhost")}my class/speed.md`;
    await tab.goBackTo(`?lesson=${encodeURIComponent(foreign)}`);
    await tab.sees((app) => /other\.localhost.*same website/.test(app.notice));
  },

  async "lessons: a dropped one survives a reload, and its program is no game"(tab) {
    await tab.open();
    await tab.drop(path.join(sample, "ball.cpp"), path.join(sample, "speed.md"));
    await tab.sees((app) => app.chapter === "lesson:speed");
    await tab.click("lesson.next");
    await tab.sees((app) => app.step === 2);
    await tab.frames(40);
    const again = await tab.reload();
    assert.deepEqual([again.chapter, again.step], ["lesson:speed", 2]);
    assert.deepEqual((await tab.open("?studio=1")).games, []);
  },

  async "lessons: the game of chapter 14 is the same one in another tab and chapter"(tab, newTab) {
    await tab.resize(1366, 650);
    await tab.open("?chapter=first_game");
    await tab.click("studio.text");
    await tab.readyToType();
    await tab.press("Control+a");
    await tab.send("Input.insertText", { text: "void draw() { fill_circle({70, 240}, 20, red); }" });
    await tab.sees((app) => app.finished);
    await tab.frames(60);
    const other = await newTab();
    assert.match((await other.open("?chapter=16&step=10")).source, /fill_circle\(\{70, 240\}/);
  },
};
