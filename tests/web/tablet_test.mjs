// Dense displays, fingers and on-screen keyboards.
import assert from "node:assert/strict";

import { until } from "./tab.mjs";

const touchScreen = (tab) =>
  tab.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });

export default {
  async "the canvas fills the window with one pixel for each of the display's"(tab) {
    await tab.resize(700, 400, 2);
    await tab.open("?chapter=circle_hits&paused=1");
    for (const [width, height, density] of [[700, 400, 2], [900, 500, 1], [800, 480, 1.25]]) {
      await tab.resize(width, height, density);
      const [, , , buttonHeight] = (
        await tab.sees(({ controls }) => {
          const [x, , w] = controls["bar.menu"];
          return Math.abs((x + w) / density - (width - 10)) < 1;
        })
      ).controls["bar.menu"];
      assert.equal(buttonHeight, 32 * density);
      const measured = await tab.evaluate(`[document.querySelector("canvas")].flatMap((canvas) =>
        [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight])`);
      assert.deepEqual(measured, [width * density, height * density, width, height]);
    }
  },

  async "a finger drags, scrolls and types"(tab) {
    await touchScreen(tab);
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    const slider = "slider.ship_radius";
    await tab.swipe(await tab.point(slider, 0.3), await tab.point(slider, 0.1));
    await tab.sees(({ values }) => values.ship_radius < 25);
    const enemy = await tab.point("handle.enemy");
    await tab.swipe(enemy, { x: enemy.x - 30, y: enemy.y + 40 });
    await tab.sees(({ values }) => values.enemy_x < 310 && values.enemy_y > 160);

    // An on-screen keyboard sends no keys, and rewrites the word that it is working on.
    await tab.swipe(await tab.point("formula.write"));
    await tab.readyToType();
    for (const text of ["f", "fas", "fals"]) {
      const end = text.length;
      await tab.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
    }
    await tab.send("Input.insertText", { text: "false" });
    await tab.send("Input.insertText", { text: "｜｜１x" });
    await tab.evaluate(`document.execCommand("delete")`);
    await tab.sees((app) => app.typed === "false||1");

    await tab.swipe(await tab.point("step.4"));
    await tab.sees((app) => app.step === 4);
    await tab.swipe(await tab.point("time.pause"));
    const top = (app) => Object.entries(app.controls).find(([id]) => id.startsWith("task."))[1][1];
    const before = top(await tab.sees());
    await tab.swipe({ x: 100, y: 300 }, { x: 104, y: 260 });
    await tab.sees((app) => top(app) === before - 40);
  },

  async "two fingers steer and fire in the game"(tab) {
    await touchScreen(tab);
    const start = await tab.open("?chapter=game&step=10&set=autostart=1");
    const stick = await until(() =>
      tab.evaluate(`[document.getElementById("stick").getBoundingClientRect()].map((box) =>
        box.width && { x: box.x + box.width / 2, y: box.bottom - 5, id: 0 })[0]`),
    );
    await tab.touch("touchStart", stick);
    await tab.touch("touchStart", stick, { ...(await tab.point("scene.fire")), id: 1 });
    await tab.sees(({ values }) => values.ship_y > start.values.ship_y + 20 && values.level > 0);
  },
};
