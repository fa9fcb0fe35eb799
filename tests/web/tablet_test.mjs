// Dense displays, fingers and on-screen keyboards.
import assert from "node:assert/strict";

export default {
  async "the canvas fills the window with one pixel for each of the display's"(tab) {
    await tab.resize(1000, 500, 2);
    await tab.open("?chapter=circle_hits&paused=1");
    for (const [width, height, density] of [[1000, 500, 2], [1200, 600, 1], [1040, 520, 1.25]]) {
      await tab.resize(width, height, density);
      const [, , , buttonHeight] = (
        await tab.sees(({ controls }) => {
          const [x, , w] = controls["bar.menu"];
          return Math.abs((x + w) / density - (width - 8)) < 1;
        })
      ).controls["bar.menu"];
      assert.equal(buttonHeight, 32 * density);
      const measured = await tab.evaluate(`[document.querySelector("canvas")].flatMap((canvas) =>
        [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight])`);
      assert.deepEqual(measured, [width * density, height * density, width, height]);
    }
  },

  async "a finger drags, scrolls and types"(tab) {
    await tab.useTouchScreen();
    await tab.open("?chapter=circle_hits&step=8&paused=1");
    const slider = "slider.ship_radius";
    await tab.swipe(await tab.point(slider, 0.3), await tab.point(slider, 0.1));
    await tab.sees(({ values }) => values.ship_radius < 25);
    const enemy = await tab.point("handle.enemy");
    await tab.swipe(enemy, { x: enemy.x - 30, y: enemy.y + 40 });
    await tab.sees(({ values }) => values.enemy_x < 310 && values.enemy_y > 160);

    // An on-screen keyboard sends no keys, and rewrites the word that it is working on.
    await tab.tap("formula.write");
    await tab.readyToType();
    for (const text of ["f", "fas", "fals"]) await tab.compose(text);
    await tab.send("Input.insertText", { text: "false" });
    await tab.send("Input.insertText", { text: "｜｜１x" });
    await tab.evaluate(`document.execCommand("delete")`);
    await tab.sees((app) => app.typed === "false||1");

    await tab.tap("step.4");
    await tab.sees((app) => app.step === 4);
    await tab.tap("time.pause");
    const top = (app) => Object.entries(app.controls).find(([id]) => id.startsWith("task."))[1][1];
    const before = top(await tab.sees());
    await tab.swipe({ x: 100, y: 300 }, { x: 104, y: 260 });
    await tab.sees((app) => top(app) === before - 40);
  },

  async "a finger starts the game, steers it and lets a big shot go"(tab) {
    await tab.useTouchScreen();
    for (const [width, height] of [[390, 664], [844, 340]]) {
      await tab.resize(width, height, 2);
      const start = (await tab.open("?chapter=game&step=10")).values;
      const down = await tab.point("scene", 0.9);
      await tab.touch("touchStart", down);
      await tab.sees(({ values }) => values.level >= 2 && values.ship_y === start.ship_y);
      await tab.touch("touchMove", { x: down.x + 10, y: down.y + 40 });
      await tab.sees(({ values }) => values.ship_y > start.ship_y + 40);
      await tab.touch("touchEnd");
      await tab.sees(({ values }) => values.last_level >= 2 && values.ship_x > start.ship_x);
    }
  },

  async "a finger charges a shot on a phone's Fire button"(tab) {
    await tab.useTouchScreen();
    await tab.resize(390, 664, 2);
    await tab.open("?chapter=charge_shot&step=4");
    await tab.touch("touchStart", await tab.point("scene.fire"));
    const { controls } = await tab.sees(({ values }) => values.is_down === 1);
    assert.equal(controls["scene.fire"][3], 44 * 2);
    await tab.touch("touchEnd");
    await tab.sees(({ values }) => values.last_level >= 1);
  },
};
