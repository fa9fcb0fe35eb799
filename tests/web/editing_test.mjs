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
};
