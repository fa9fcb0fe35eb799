// Links, sliders, formulas and the progress that they make.
import assert from "node:assert/strict";

import { until } from "./tab.mjs";

const hitTest = "?chapter=circle_hits&step=8&paused=1";
const rightAnswer = "hypot(x1-x0,y1-y0)<=r0+r1";

const solved = (progress) => progress?.finished.some((key) => /^circle_hits.*\/write$/.test(key));

async function openFormulaBox(tab) {
  await tab.click("formula.write");
  await tab.readyToType();
}

export default {
  async "a link, a slider and a formula survive a reload"(tab) {
    const linked = await tab.open(`${hitTest}&set=enemy_radius=33&utm_source=mail`);
    assert.deepEqual([linked.chapter, linked.step], ["circle_hits", 8]);
    assert.deepEqual([linked.values.enemy_radius, linked.values.ship_radius], [33, 50]);
    assert.equal(await tab.evaluate("document.title"), "Circle hits · Shmup Lab");
    console.log(`        ${tab.bytesReceived} bytes, gzipped, start the app`);
    assert.ok(tab.bytesReceived > 1e6 && tab.bytesReceived <= 3.5e6);

    const slider = "slider.ship_radius";
    await tab.drag(await tab.point(slider, 0.3), await tab.point(slider, 0.8));
    const radius = (await tab.sees((app) => app.values.ship_radius > 90)).values.ship_radius;
    await openFormulaBox(tab);
    await tab.press(..."hypo", "x", "Backspace", ...rightAnswer.slice(4));
    await tab.sees((app) => app.typed === rightAnswer);

    const again = await tab.reload();
    assert.deepEqual([again.chapter, again.step, again.typed], ["circle_hits", 8, rightAnswer]);
    assert.deepEqual([again.values.enemy_radius, again.values.ship_radius], [33, radius]);
    const progress = await tab.savedProgress();
    assert.ok(solved(progress));
    assert.ok(Object.values(progress.sliders).some((saved) => saved.ship_radius === radius));
  },

  async "a loop is written, judged and kept in the browser"(tab, newTab) {
    const loop = "for (int i = 0; i < shots.size(); i++) if (!shots[i].in_use) return i; return -1;";
    await tab.open("?chapter=charge_shot&step=7");
    await tab.click("code.write_loop");
    await tab.readyToType();
    await tab.send("Input.insertText", { text: "while (true) {} return 0;" });
    await tab.sees((app) => app.typed.startsWith("while"));
    await tab.press(...Array(25).fill("Backspace"));
    await tab.send("Input.insertText", { text: loop });
    await tab.sees((app) => app.typed === loop && "file.mine" in app.controls);
    await tab.reload();
    assert.equal((await tab.savedProgress()).formulas.find_free_slot.text, loop);

    // Another tab adds to it while this one has its box open, and then goes away and comes Back.
    await tab.click("code.write_loop");
    await tab.sees((app) => app.typed === loop);
    const other = await newTab();
    await other.open("?chapter=charge_shot&step=7");
    await other.click("code.write_loop");
    await other.readyToType();
    await other.send("Input.insertText", { text: "/* ace */" });
    const { typed } = await other.sees((app) => app.typed.includes("ace"));
    await tab.front();
    await tab.sees((app) => app.typed === typed);
    await other.front();
    await other.click("bar.chapters");
    await other.sees((app) => !app.chapter);
    await other.evaluate("history.back()");
    await other.sees((app) => app.step === 7);
    await other.click("code.write_loop");
    await other.sees((app) => app.typed === typed && "file.mine" in app.controls);
  },

  async "a bad link opens the launcher with its cause"(tab) {
    const refused = await tab.open("?chapter=<b>zigzog{0}&lang=ja");
    assert.equal(refused.chapter, undefined);
    assert.match(refused.notice, /^リンクを開けなかった.*<b>zigzog\{0\}/);
    await tab.reads(/リンクを開けなかった/); // for a screen reader

    const causes = {
      "step=99": / step must be .* 99/,
      "set=ship_radius=-5": /ship_radius/,
      "set=%ff": /\uFFFD|\?/,
    };
    for (const [field, cause] of Object.entries(causes)) {
      await tab.goBackTo(`?chapter=circle_hits&${field}`);
      const app = await tab.sees(({ notice }) => /^That link/.test(notice) && cause.test(notice));
      assert.equal(app.chapter, undefined);
    }
  },

  async "every chapter opens"(tab) {
    await tab.resize(640, 360);
    const cards = Object.keys((await tab.open()).controls).filter((id) => id.startsWith("card."));
    assert.ok(cards.length >= 13);
    for (const chapter of cards.map((id) => id.slice("card.".length))) {
      await tab.goBackTo(`?chapter=${chapter}&step=2&tick=60&paused=1`);
      await tab.sees((app) => app.chapter === chapter && app.tick === 60);
    }
  },

  async "Copy scene gives a link, and text is copied and pasted"(tab) {
    await tab.allowClipboard();
    const clipboardHolds = (text) =>
      until(async () => (await tab.evaluate("navigator.clipboard.readText()")) === text);
    await tab.open(`${hitTest}&set=ship_radius=21`);
    await tab.choose("scene.copy_link");
    await clipboardHolds(`${tab.site}?chapter=circle_hits&step=8&set=ship_radius=21&paused=1&lang=en`);

    await tab.press("Escape");
    await tab.sees((app) => !app.chapter);
    await tab.press("Control+v");
    await tab.sees((app) => app.values?.ship_radius === 21);

    await openFormulaBox(tab);
    await tab.evaluate(`navigator.clipboard.writeText("// 当たり\\r\\nr0 < r1")`);
    await tab.press("Control+v");
    await tab.sees((app) => app.typed === "// 当たり\nr0 < r1");
    await tab.press("Control+a", "Control+x");
    await tab.sees((app) => app.typed === "");
    await clipboardHolds("// 当たり\nr0 < r1");
  },

  async "two tabs keep each other's work"(tab, newTab) {
    const other = await newTab();
    await other.open("?chapter=zigzag&paused=1");
    await tab.front();
    await tab.open(hitTest);
    await openFormulaBox(tab);
    await tab.send("Input.insertText", { text: rightAnswer });
    await until(async () => solved(await tab.savedProgress()));

    await other.front();
    await other.press("l");
    await until(async () => (await other.savedProgress()).language === "ja");
    assert.ok(solved(await other.savedProgress()));
  },

  async "the keyboard steers, and the browser keeps its own keys"(tab) {
    await tab.speak("ja-JP");
    const start = await tab.open("?chapter=movement&step=1");
    assert.equal(await tab.evaluate("document.documentElement.lang"), "ja");
    await tab.key("keyDown", "ArrowRight");
    await tab.sees(({ values }) => values.dx === 1 && values.x > start.values.x + 20);
    await tab.key("keyUp", "ArrowRight");
    await tab.sees(({ values }) => values.dx === 0);
    await tab.press("p");

    await tab.evaluate(`addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) (globalThis.left ??= []).push(event.key);
    })`);
    await tab.press("Control+f", "F12", "Control+0", "Tab", "Control+s");
    assert.deepEqual(await tab.evaluate("left"), ["f", "F12", "0"]);

    await tab.press("Escape");
    await tab.sees((app) => !app.chapter);
    await tab.press("Escape");
    await until(() => tab.evaluate(`document.activeElement.href?.endsWith("/index.ja.html")`));
    await tab.evaluate("history.back()");
    await tab.sees((app) => app.chapter === "movement");
    assert.match(await tab.evaluate("document.activeElement.href"), /movement\.ja\.html#step-1$/);
  },
};
