// The chapter screen on a phone, under a finger.
import assert from "node:assert/strict";

async function openOnPhone(tab, link, width, height) {
  await tab.useTouchScreen();
  await tab.resize(width, height, 2);
  await tab.open(link);
}

export default {
  async "on a phone, scrolling moves no slider, and a sideways drag does"(tab) {
    for (const [width, height] of [[390, 664], [844, 340]]) {
      await openOnPhone(tab, "?chapter=zigzag&step=10&paused=1&set=amplitude=50", width, height);
      await tab.tap("tab.sliders");
      const rail = await tab.point("slider.amplitude", 0.9);
      await tab.swipe(rail, { x: rail.x - 12, y: rail.y - 40 });
      assert.equal((await tab.sees()).values.amplitude, 50);
      const scrolled = await tab.point("slider.amplitude", 0.9);
      assert.ok(scrolled.y < rail.y - 30);

      await tab.swipe(scrolled, { x: scrolled.x - 30, y: scrolled.y + 4 });
      await tab.sees((app) => app.values.amplitude > 100 && app.controls.scene);
    }
  },

  async "a phone's bar steps through the lesson, and its tabs survive being turned"(tab) {
    await openOnPhone(tab, "?chapter=circle_hits&step=3", 360, 640);
    await tab.tap("step.next");
    await tab.sees((app) => app.step === 4);
    await tab.tap("tab.time");
    await tab.tap("time.pause");
    const { tick } = await tab.sees((app) => app.paused);
    await tab.resize(844, 340, 2);
    await tab.tap("time.forward");
    await tab.sees((app) => app.tick === tick + 1);
    await tab.tap("tab.code");
    await tab.sees((app) => app.controls["code.whole_file"] && app.controls["lesson.next"]);
  },
};
