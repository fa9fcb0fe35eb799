// Browsers and connections that lack something.
import assert from "node:assert/strict";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { until } from "./tab.mjs";

export default {
  async "without WebGL the page says so, and links to the lessons"(tab) {
    await tab.prepare("HTMLCanvasElement.prototype.getContext = () => null");
    await tab.visit("?lang=ja");
    await tab.reads(/WebGL 2 が必要/);
    await tab.visit();
    await tab.reads(/needs WebGL 2/);
    assert.ok(!tab.requests.some((url) => url.endsWith(".wasm")));

    await tab.press("Tab", "Enter");
    await until(async () => (await tab.evaluate("location.pathname")) === "/lessons/index.html");
    await tab.reads(/Circle hits/);
    await tab.visit("lessons/circle_hits.html");
    await tab.reads(/Skip the square root/);
  },

  async "without a server or JavaScript the page says so"(tab) {
    await tab.visit(pathToFileURL(path.resolve(process.env.SHMUPLAB_SITE, "index.html")).href);
    await tab.reads(/cannot start the app from a file/);
    await tab.send("Emulation.setScriptExecutionDisabled", { value: true });
    await tab.visit();
    await tab.reads(/needs JavaScript[^]*Read the lessons/);
  },

  async "a slow download shows a bar, and a failed one a message"(tab) {
    const line = { offline: false, latency: 0, uploadThroughput: -1, downloadThroughput: 300e3 };
    await tab.send("Network.emulateNetworkConditions", line);
    await tab.visit();
    await until(() =>
      tab.evaluate(`[document.querySelector("progress")].every((bar) =>
        bar.offsetWidth > 0 && bar.value > 0 && bar.value < 1)`),
    );
    await tab.send("Network.setBlockedURLs", { urls: ["*.wasm"] });
    await tab.visit();
    await tab.reads(/could not be downloaded/);
  },

  async "without storage the app runs and warns, and a lost screen is explained"(tab) {
    await tab.prepare(`for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
    }`);
    await tab.open("?chapter=zigzag&paused=1");
    await tab.reads(/not letting the page save/);
    await tab.press("Enter", "n");
    await tab.sees((app) => app.step === 2);

    await tab.evaluate(`document.querySelector("canvas").getContext("webgl2")
      .getExtension("WEBGL_lose_context").loseContext()`);
    await tab.reads(/has stopped/);
    assert.deepEqual(tab.errors.splice(0), ["WebGL context lost"]);
  },
};
