// Other countries' keyboards, and a gamepad that the browser does not know.
import assert from "node:assert/strict";

/** @typedef {import("./tab.mjs").Tab} Tab */

const [alt, control, shift] = [1, 2, 8];

/**
 * @param {Tab} tab
 * @param {string} key what it types
 * @param {string} code its place, by its name on a US keyboard
 * @param {number} [modifiers]
 */
async function strike(tab, key, code, modifiers = 0) {
  await tab.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  // Control with Alt is Windows' AltGr, and only there would the key type by itself.
  if (modifiers !== control) await tab.send("Input.dispatchKeyEvent", { type: "char", text: key });
  await tab.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, modifiers });
  await tab.frames(4);
}

export default {
  /** @param {Tab} tab */
  async "keyboards: French and German keys mean what is printed on them"(tab) {
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    await strike(tab, ".", "Comma", shift);
    await strike(tab, ";", "Comma");
    await strike(tab, ".", "Period");
    await tab.sees((app) => app.tick === 3);
    // These are in the places of the US keyboard's M and full stop.
    await strike(tab, "?", "KeyM", shift);
    await strike(tab, "/", "Period", shift);
    await strike(tab, ",", "KeyM");
    await tab.sees((app) => app.tick === 2);

    await tab.click("formula.write");
    await tab.readyToType();
    await strike(tab, "|", "Digit6", control | alt);
    await strike(tab, "}", "Digit0", control | alt);
    await tab.sees((app) => app.typed === "|}");
    await strike(tab, "a", "KeyQ", control);
    await tab.press("Backspace");
    await tab.sees((app) => app.typed === "");
    await strike(tab, "z", "KeyW", control);
    await tab.sees((app) => app.typed === "|}");
  },

  /** @param {Tab} tab */
  async "keyboards: a gamepad with no standard layout moves and fires"(tab) {
    await tab.prepare(`globalThis.pad = { mapping: "", axes: [0, 0], buttons: [] };
                       navigator.getGamepads = () => [null, pad];`);
    await tab.open("?chapter=charge_shot&step=10");
    await tab.frames(4);
    await tab.evaluate("pad.buttons[2] = { pressed: true }");
    // The demonstration lets go long before this.
    const charged = await tab.sees((app) => app.values.held_ms > 4000);
    await tab.evaluate("pad.buttons = []; pad.axes[1] = -1");
    const moved = await tab.sees((app) => app.values.ship_y < charged.values.ship_y - 50);
    assert.equal(moved.values.held_ms, 0);
  },
};
