// Nothing that a learner typed, chose or played is lost to another tab, Back or a reload.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

import { until } from "./tab.mjs";

const writeStep = "?chapter=circle_hits&step=8";
const rightAnswer = "hypot(x1-x0,y1-y0)<=r0+r1";

const versionsIn = (progress) => Object.values(progress?.formulas ?? {}).map(({ text }) => text);
const goBack = (tab) => tab.evaluate("history.back()");

async function show(tab) {
  await tab.front();
  return tab.sees();
}

async function retype(tab, text) {
  const { controls, typingIn } = await show(tab);
  if (!typingIn) await tab.click(controls["write.text"] ? "write.text" : "formula.write");
  await tab.readyToType();
  await tab.press("Control+a", "Control"); // the second lets go of Control
  await tab.send("Input.insertText", { text });
  await until(async () => (await tab.savedProgress())?.formulas.circles_hit?.text === text);
}

async function typeValue(tab, key, value) {
  await tab.click(`value.${key}`);
  await tab.sees((app) => app.typingIn === `type.${key}`);
  await tab.press(...String(value), "Enter");
  await tab.sees((app) => app.values[key] === value);
}

// As docs/replays.md has it. The fields' own keys are in order already.
function withChecksum(replay) {
  const fields = Object.entries(replay).filter(([key]) => key !== "checksum");
  const sorted = Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  const mix = (hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0;
  const hash = Buffer.from(JSON.stringify(sorted)).reduce(mix, 2166136261);
  return JSON.stringify({ ...sorted, checksum: hash.toString(16).padStart(8, "0") });
}

// The address follows the app a moment later.
async function reload(tab) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  return tab.reload();
}

function seeded(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

export default {
  async "an idle tab with the caret in its box writes nothing"(tab, newTab) {
    await tab.open(`${writeStep}&paused=1`);
    await retype(tab, "r0 <");
    const other = await newTab();
    await other.open(`${writeStep}&paused=1`);
    await retype(other, rightAnswer);
    await typeValue(other, "ship_radius", 33);
    // A real tab saves as it is hidden, but these are never told that they are.
    await until(async () => (await other.savedProgress()).sliders["circle_hits/write"]);

    await show(tab);
    await tab.sees((app) => app.typed === rightAnswer && app.typingIn === "write.text");
    await tab.frames(6);
    await tab.press(";");
    await tab.sees((app) => app.typed === `${rightAnswer};`);
    await tab.choose("transfer.export");
    const exported = JSON.parse((await tab.download()).bytes);
    assert.deepEqual(versionsIn(exported), [`${rightAnswer};`, "r0 <"]);
    assert.ok(Object.values(exported.sliders).some((saved) => saved.ship_radius === 33));
  },

  async "typing, tabs, Back, reload, import and bugs lose nothing, in any order"(tab, newTab) {
    const pick = seeded(Number(process.env.SHMUPLAB_SEED ?? 7));
    const tabs = [tab, await newTab()];
    const radii = [50, 50];
    const versions = [];
    let count = 0;
    const newVersion = () => versions[versions.push(`r0 < ${100 + count++}.5`) - 1];
    for (const each of tabs) {
      await each.resize(1120, 900);
      await each.open(`${writeStep}&set=ship_radius=50&paused=1`);
    }
    let typed = newVersion();
    let typist = tabs[1];
    await retype(typist, typed);

    const actions = {
      type(now) {
        // Whoever types over a draft that they have just written asks for it to go.
        if (now === typist) versions.splice(versions.indexOf(typed), 1);
        typist = now;
        return retype(now, (typed = newVersion()));
      },
      slide: (now, which) => typeValue(now, "ship_radius", (radii[which] = 5 + pick(40))),
      reload,
      async back(now) {
        await now.click("bar.chapters");
        await now.sees((app) => !app.chapter);
        await goBack(now);
      },
      async import(now) {
        const file = path.join(now.folder, `home-${count}.json`);
        const formulas = { circles_hit: { text: newVersion(), in_use: true } };
        await writeFile(file, `\uFEFF${JSON.stringify({ version: 1, formulas })}`, "utf16le");
        await now.drop(file);
        await now.click("dialog.close");
      },
      async counterexample(now) {
        if (!(await now.sees()).controls["write.show"]) await now.click("formula.write");
        await now.click("write.show");
        await reload(now);
      },
      async bug(now, which) {
        await now.click("step.10");
        const { controls } = await now.sees((app) => app.step === 10);
        await actions.slide(now, which);
        const bug = Object.keys(controls).find((id) => id.startsWith("bug."));
        await now.click(bug);
        await now.sees((app) => app.bug);
        if (pick(2)) await reload(now);
        await now.click(bug);
        await now.sees((app) => !app.bug && app.values.ship_radius === radii[which]);
        await now.click("step.8");
        await now.sees((app) => app.step === 8);
        await actions.slide(now, which);
      },
    };
    const done = [];
    for (let turn = 0; turn < 16; ++turn) {
      const which = pick(2);
      const [name, act] = Object.entries(actions)[turn < 7 ? turn : pick(7)];
      done.push(`${name} in tab ${which}`);
      await show(tabs[which]);
      await act(tabs[which], which);
      await tabs[which]
        .sees((app) => app.typed === typed && app.values.ship_radius === radii[which] && !app.bug)
        .catch((failure) => assert.fail(`After ${done.join(", ")}: ${failure.message}`));
      await until(async () => {
        const kept = versionsIn(await tabs[which].savedProgress());
        return versions.every((version) => kept.includes(version));
      });
    }
  },

  async "Back from a lesson returns to the run, and a reload keeps it"(tab) {
    await tab.open();
    await tab.click("launcher.play");
    await tab.key("keyDown", "z");
    await tab.sees((app) => app.tick > 200 && app.values.enemies > 0);
    await tab.key("keyUp", "z");
    await tab.press("Escape");
    const { tick, values } = await tab.sees((app) => app.paused);
    await tab.press("x");
    await tab.click("formula.taught_in");
    await tab.sees((app) => app.chapter !== "game");
    await goBack(tab);
    assert.deepEqual((await tab.sees((app) => app.chapter === "game" && app.tick === tick)).values, values);

    await reload(tab);
    assert.deepEqual((await tab.sees((app) => app.paused && app.tick === tick)).values, values);
    await tab.press("p");
    await tab.sees((app) => !app.paused);
    assert.equal((await reload(tab)).values.mode, 0);
    await tab.click("replay.open");
    await tab.click("replay.0");
    await tab.sees((app) => app.values.mode === 1);
    assert.equal((await tab.savedProgress())?.place.chapter ?? "", "");
  },

  async "a paused replay comes back from a reload whole, with its own formulas"(tab) {
    const replay = JSON.parse(await readFile(new URL("../data/victory_v1.json", import.meta.url)));
    const file = path.join(tab.folder, "theirs.json");
    await writeFile(file, withChecksum({ ...replay, formulas: { zigzag_y: "base_y" } }));
    const saved = async () => {
      await tab.click("replay.save");
      return JSON.parse((await tab.download()).bytes);
    };
    await tab.open();
    await tab.drop(file);
    await tab.sees((app) => app.chapter === "game");
    await tab.sees((app) => app.tick > 30 && app.tick < 300);
    await tab.press("p");
    const { tick, values } = await tab.sees((app) => app.paused);
    const before = await saved();
    await reload(tab);
    assert.deepEqual((await tab.sees((app) => app.paused && app.tick === tick)).values, values);
    assert.deepEqual(await saved(), before);
    assert.deepEqual(before.formulas, { zigzag_y: "base_y" });
    assert.deepEqual(versionsIn(await tab.savedProgress()), []);
  },

  async "a paused run is still mine after Back or a reload, but not as a link"(tab, newTab) {
    const fullCharge = async (now) => {
      await now.press("p");
      await now.key("keyDown", "z");
      await now.sees((app) => app.values.level === 8);
      await now.key("keyUp", "z");
      await now.sees((app) => app.values.is_down === 0);
    };
    await tab.open("?chapter=charge_shot&step=10");
    await tab.key("keyDown", "z");
    await tab.frames(6);
    await tab.key("keyUp", "z");
    await tab.sees((app) => app.values.is_down === 0);
    await typeValue(tab, "levels", 8);
    await tab.press("p");
    const { tick } = await tab.sees((app) => app.paused);
    await reload(tab);

    const stranger = await newTab();
    await stranger.open(await tab.evaluate("location.href"));
    await fullCharge(stranger);
    await stranger.sees((app) => app.controls["task.0.alone"]);
    assert.deepEqual((await stranger.savedProgress()).finished, []);

    await show(tab);
    await tab.click("bar.chapters");
    await tab.click("bar.language");
    await goBack(tab);
    await tab.sees((app) => app.tick === tick);
    await until(() => tab.evaluate(`location.search.includes("lang=ja")`));
    await fullCharge(tab);
    await until(async () => (await tab.savedProgress()).finished.length > 0);
  },

  async "after Back, Open the box takes the keyboard"(tab) {
    await tab.open("?chapter=zigzag&step=9&paused=1");
    await tab.press("Escape");
    await tab.sees((app) => !app.chapter);
    await goBack(tab);
    await tab.click("task.0.write");
    await tab.sees((app) => app.typingIn === "write.text");
    await tab.evaluate("history.forward()");
    await tab.sees((app) => !app.chapter);
    await goBack(tab);
    await tab.click("task.0.write");
    await tab.press(..."base_y");
    await tab.sees((app) => app.typed === "base_y" && app.step === 9);
  },

  async "losing the focus cancels a charge"(tab) {
    await tab.open("?chapter=charge_shot&step=3");
    await tab.key("keyDown", "z");
    const { values, tick } = await tab.sees((app) => app.values.level === 5);
    await tab.evaluate(`dispatchEvent(new Event("blur"))`);
    const after = await tab.sees((app) => app.values.is_down === 0 && app.tick > tick + 5);
    assert.equal(after.values.fired, values.fired);
  },

  async "a file that is nothing the app knows is not called a replay"(tab) {
    await tab.open();
    const file = path.join(tab.folder, "marks.json");
    await writeFile(file, `{"name": "Aoi", "marks": [1, 2, 3], "class": "2-B"}`);
    await tab.drop(file);
    const { notice } = await tab.sees((app) => app.notice);
    assert.match(notice, /^marks\.json is not a progress file, a lesson, a replay, a game or a/);
  },

  async "the browser is asked to keep finished work, and Safari's refusal is told"(tab) {
    await tab.prepare(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
                       navigator.storage.persist = async () => !(globalThis.asked = true);`);
    await tab.open(`${writeStep}&paused=1`);
    await retype(tab, "r0");
    assert.equal(await tab.evaluate("globalThis.asked"), undefined);
    await retype(tab, rightAnswer);
    await tab.reads(/seven days/);
  },
};
