// A chapter's own code, changed and stepped through in the browser.
import { until } from "./tab.mjs";

/** @typedef {import("./tab.mjs").Tab} Tab */

export default {
  /** @param {Tab} tab */
  async "a version is typed with Japanese and completion, kept, and stepped through"(tab) {
    await tab.open("?chapter=zigzag&step=10");
    await tab.click("code.edit");
    await tab.click("edit.text");
    await tab.readyToType();
    await tab.press("Control+End");
    await tab.send("Input.insertText", { text: "\n// " });
    await tab.compose("なみ");
    await tab.send("Input.insertText", { text: "波" });
    await tab.send("Input.insertText", { text: "\nconst int crests = 2;\nconst int more = cres" });
    const space = { key: " ", code: "Space", modifiers: 2, windowsVirtualKeyCode: 32 };
    await tab.send("Input.dispatchKeyEvent", { type: "keyDown", ...space });
    await tab.send("Input.dispatchKeyEvent", { type: "keyUp", ...space });
    await tab.press("Enter");
    await tab.send("Input.insertText", { text: ";" });
    const saved = async () => (await tab.savedProgress())?.formulas?.["zigzag::zigzag_y"]?.text;
    await until(async () => (await saved())?.endsWith("// 波\nconst int crests = 2;\nconst int more = crests;"));

    await tab.reload();
    await tab.sees((app) => "version.reference" in app.controls);
    await tab.click("code.step");
    await tab.click("step.out");
    await tab.sees((app) => "value.enemy.angle_deg" in app.controls);
  },

  /**
   * @param {Tab} tab
   * @param {() => Promise<Tab>} newTab
   */
  async "a typed loop and a version run together after a reload, Back, and in a second tab"(tab, newTab) {
    const step = "?chapter=charge_shot&step=7";
    await tab.open(step);
    await tab.click("code.write_loop");
    await tab.readyToType();
    const loop = "for (int i = 0; i < shots.size(); i++) if (!shots[i].in_use) return i; return -1;";
    await tab.send("Input.insertText", { text: loop });
    await tab.sees((app) => app.typed === loop && "file.mine" in app.controls);

    // The course's shots fly off and free their slots. These never do, so the pool fills up.
    await tab.open("?chapter=charge_shot&step=8");
    await tab.click("code.edit");
    await tab.click("edit.text");
    await tab.readyToType();
    await tab.press("Control+a");
    await tab.send("Input.insertText", { text: "bool shot_gone(double shot_x, double half) { return false; }" });
    await until(async () => (await tab.savedProgress())?.formulas?.["charge_shot::shot_gone"]);

    /** @param {Tab} one */
    const runsBoth = async (one) => {
      await one.sees((app) => app.step === 7 && "version.reference" in app.controls);
      await one.sees((app) => app.values.fired >= 5 && app.values.active_shots === app.values.fired);
      await one.click("code.write_loop");
      await one.sees((app) => app.typed === loop && "file.mine" in app.controls);
    };
    await tab.open(step);
    await tab.reload();
    await runsBoth(tab);
    await tab.click("bar.chapters");
    await tab.sees((app) => !app.chapter);
    await tab.evaluate("history.back()");
    await runsBoth(tab);
    const other = await newTab();
    await other.open(step);
    await runsBoth(other);
  },
};
