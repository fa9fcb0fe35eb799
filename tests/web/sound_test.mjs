import assert from "node:assert/strict";

import { until } from "./tab.mjs";

// Whatever is connected to the loudspeakers also goes to an analyser.
const eavesdrop = `
  globalThis.ears = [];
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) ears.push(connect.call(this, to.context.createAnalyser()));
    return connect.call(this, to, ...rest);
  };
  globalThis.loudness = () => {
    const samples = new Float32Array(2048);
    ears[0]?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };`;

export default {
  async "the game sounds after the first key, and its audio sleeps during a pause"(tab) {
    const holds = (condition) => until(() => tab.evaluate(condition), () => condition);
    await tab.prepare(eavesdrop);
    await tab.open("?chapter=game&step=10&fill=1&set=autostart=1");
    await tab.sees((app) => app.tick > 30);
    assert.equal(await tab.evaluate("ears.length"), 0);

    await tab.press("z");
    await holds("loudness() > 0.02");
    await tab.press("p");
    await holds(`ears[0].context.state === "suspended" && loudness() === 0`);
    await tab.press("p");
    await holds("loudness() > 0.02");
    assert.equal(await tab.evaluate("ears.length"), 1);
  },
};
