// The site around the app: installing it, and the way to its plain pages.
import assert from "node:assert/strict";

import { PagesHost } from "./pages_host.mjs";
import { until } from "./tab.mjs";

async function pageOpenedBy(tab, menuEntry) {
  const opened = tab.next("Page.windowOpen");
  await tab.choose(menuEntry);
  const { url } = await opened;
  await tab.front();
  return url;
}

export default {
  async "the site can be installed from its folder, and its icons are as large as it says"(tab) {
    await PagesHost.for(tab);
    for (const page of ["?chapter=zigzag&paused=1", "lessons/zigzag.html"]) {
      await tab.visit(page);
      const { installabilityErrors } = await tab.send("Page.getInstallabilityErrors");
      // Every test has a private window.
      assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
      const { url, errors, data, manifest } = await tab.send("Page.getAppManifest");
      assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], tab.site, tab.site]);
      const { icons, display, theme_color: colour } = JSON.parse(data);
      assert.equal(display, "standalone");
      assert.equal(await tab.evaluate(`document.querySelector("[name=theme-color]").content`), colour);
      assert.ok(icons.some(({ purpose }) => purpose === "maskable"));
      for (const { src, sizes } of icons) {
        const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
        assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
      }
    }
  },

  async "the menu opens the step's plain page, in this tab if it may open no other"(tab) {
    await tab.resize(1120, 900);
    await tab.open();
    assert.equal(await pageOpenedBy(tab, "plain.open_contents"), `${tab.site}lessons/index.html`);
    await tab.open("?chapter=zigzag&step=4&paused=1&lang=ja");
    assert.equal(await pageOpenedBy(tab, "plain.open_step"), `${tab.site}lessons/zigzag.ja.html#step-4`);

    await tab.evaluate("window.open = () => null, 0");
    await tab.click("bar.menu");
    const loaded = tab.next("Page.loadEventFired");
    await tab.click("menu:plain.open_step").catch(() => {}); // the page goes before its next frames
    await loaded;
    assert.match(await tab.evaluate(`document.querySelector(":target h2").innerText`), /^ステップ 4/);
  },

  async "without HTTPS the app and its lessons run, and nothing is saved for offline"(tab) {
    await tab.resize(1120, 900);
    tab.site = tab.site.replace("127.0.0.1", "insecure.test");
    await tab.open("?chapter=zigzag&paused=1");
    const state = `import(document.querySelector("script").src.replace("start", "offline"))
      .then((it) => [isSecureContext, it.offlineState()])`;
    assert.deepEqual(await tab.evaluate(state), [false, "unavailable"]);
    await tab.choose("offline.menu");
    await tab.visit("lessons/zigzag.html");
    await tab.reads(/Step 4/i);
  },

  async "on a phone no plain page is wider than the screen, and a tap enlarges a figure"(tab) {
    await tab.resize(360, 664);
    const fits = () => tab.evaluate("document.documentElement.scrollWidth <= innerWidth");
    for (const contents of ["lessons/index.html", "lessons/index.ja.html"]) {
      await tab.visit(contents);
      const pages = await tab.evaluate(`[...document.querySelectorAll(".cards a")].map((link) => link.href)`);
      for (const page of [contents, ...pages]) {
        await tab.visit(page);
        assert.ok(await fits(), page);
      }
    }
    await tab.visit("lessons/zigzag.ja.html");
    await tab.evaluate(`(globalThis.figure = document.images[0]).scrollIntoView({ block: "center" })`);
    await until(() => tab.evaluate("figure.naturalWidth > 600 && figure.width <= 360"));
    await tab.drag({ x: 180, y: 332 });
    assert.ok(await tab.evaluate("figure.width === figure.naturalWidth"));
    assert.ok(await fits());
    assert.equal(await tab.evaluate("figure.parentNode.scrollLeft = 300, figure.parentNode.scrollLeft"), 300);
  },
};
