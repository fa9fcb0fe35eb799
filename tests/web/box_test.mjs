// The formula box on a phone: real touches, and a keyboard that is faked through visualViewport.
import assert from "node:assert/strict";

/** @typedef {import("./tab.mjs").Tab} Tab */
/** @typedef {{typed: string, typingIn: string, caret: number[], controls: Record<string, number[]>}} App */

const density = 2;

// showKeyboard(height, slid, scale) does what a phone does: the page keeps its size.
const fakeKeyboard = `
  const fake = Object.assign(new EventTarget(), { hidden: 0, offsetTop: 0, scale: 1 });
  Object.defineProperty(fake, "height", { get: () => (innerHeight - fake.hidden) / fake.scale });
  Object.defineProperty(globalThis, "visualViewport", { value: fake });
  globalThis.showKeyboard = (hidden, offsetTop = 0, scale = 1) =>
    Object.assign(fake, { hidden, offsetTop, scale }).dispatchEvent(new Event("resize"));
  globalThis.blurs = 0;
  addEventListener("focusout", ({ target }) => (blurs += target.id === "typing"));`;

/** @param {App} app */
const keysEnd = ({ controls }) => (controls["keys.left"][1] + controls["keys.left"][3]) / density;

/**
 * @param {Tab} tab
 * @param {number} width
 * @param {number} height
 * @param {number} keyboard its height
 */
async function openBox(tab, width, height, keyboard) {
  await tab.prepare(fakeKeyboard);
  await tab.useTouchScreen();
  await tab.resize(width, height, density);
  await tab.open("?chapter=circle_hits&step=8&paused=1");
  await tab.tap("tab.code", "formula.write");
  await tab.readyToType();
  await tab.frames(20); // until the app sleeps
  await tab.evaluate(`showKeyboard(${keyboard})`);
  await tab.sees((app) => Math.abs(keysEnd(app) - (height - keyboard - 10)) <= 10);
  await tab.evaluate("blurs = 0");
}

export default {
  /** @param {Tab} tab */
  async "box: the symbol keys type beside an input method, and the keyboard stays up"(tab) {
    await openBox(tab, 390, 664, 350);
    await tab.compose("ab");
    await tab.compose("abs");
    await tab.tap("key (", "key x0", "key )", "keys.left", "key -");
    await tab.compose("z");
    await tab.compose("x1");
    await tab.tap("keys.right");
    await tab.sees((app) => app.typed === "abs(x0-x1)");

    await tab.swipe(await tab.point("keys.symbols", 0.9), await tab.point("keys.symbols", 0.05));
    await tab.tap("key <", "key <", "keys.undo", "keys.undo", "keys.redo");
    await tab.sees((app) => app.typed === "abs(x0-x1)<");
    assert.equal(await tab.evaluate("blurs"), 0);
  },

  /** @param {Tab} tab */
  async "box: a tap places the caret, and a swipe scrolls and selects nothing"(tab) {
    await openBox(tab, 844, 340, 220);
    const text = "r0 + ".repeat(50);
    await tab.send("Input.insertText", { text });
    await tab.sees((app) => app.typed === text);
    const middle = await tab.point("write.text");
    const { caret, controls } = await tab.sees();
    assert.ok(caret[1] > 0 && caret[1] < controls["keys.left"][1]);

    await tab.swipe(middle, await tab.point("write.text", 0.1));
    await tab.swipe({ ...middle, y: middle.y - 20 }, { ...middle, y: middle.y + 180 });
    await tab.sees((app) => app.caret[1] > caret[1] + 40 && app.caret[0] === caret[0]);
    const [left, top] = controls["write.text"].map((pixels) => pixels / density);
    await tab.swipe({ x: left + 26, y: top + 16 });
    await tab.tap("key *");
    await tab.sees((app) => app.typed === `r0*${text.slice(2)}`);
  },

  /** @param {Tab} tab */
  async "box: the app follows a page that Safari slid up, and a pinch zoom is no keyboard"(tab) {
    await openBox(tab, 390, 664, 350);
    const canvasTop = `document.querySelector("canvas").getBoundingClientRect().top`;
    await tab.evaluate("showKeyboard(350, 120)");
    assert.equal(await tab.evaluate(canvasTop), 120);
    const key = await tab.point("key +");
    await tab.swipe({ ...key, y: key.y + 120 });
    await tab.sees((app) => app.typed === "+");

    await tab.evaluate("showKeyboard(0, 120, 2)");
    await tab.sees((app) => keysEnd(app) > 400 && app.typingIn === "write.text");
    assert.equal(await tab.evaluate(canvasTop), 0);
  },
};
