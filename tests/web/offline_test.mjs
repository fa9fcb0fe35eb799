// The site's saved copy, and its updates. These tests run in Firefox too.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { PagesHost, changedFigure } from "./pages_host.mjs";
import { until } from "./tab.mjs";

const hitTest = "?chapter=circle_hits&step=8&paused=1";
const figureWidths = { 1: 192, 2: 512 };

const versionOf = (tab) => tab.evaluate("Number(document.documentElement.dataset.version)");
const programsSent = (host) => host.requests.filter((name) => name.endsWith(".wasm")).length;

// Waits until the page has saved the site, or given up.
async function saving(tab, outcome = "saved") {
  const script = `import("${tab.site}app-${await versionOf(tab)}/offline.js")`;
  let state;
  await until(async () => (state = await tab.evaluate(`${script}.then((it) => it.offlineState())`)) !== "saving");
  assert.equal(state, outcome);
}

// It loads a figure that has not been scrolled to, and gives 0 if that fails.
const loadedWidth = `(image) => new Promise((resolve) => {
  image.onload = image.onerror = () => resolve(image.naturalWidth);
  image.loading = "eager";
  if (image.complete) image.onload();
})`;

const widthOfFigure = (tab) =>
  tab.evaluate(`(${loadedWidth})(document.querySelector('img[src^="${changedFigure.replace("lessons/", "")}"]'))`);

async function seesWholeVersion(tab, version) {
  await tab.visit("lessons/zigzag.html");
  assert.deepEqual([await versionOf(tab), await widthOfFigure(tab)], [version, figureWidths[version]]);
  const app = await tab.open(hitTest);
  assert.equal(await versionOf(tab), version);
  return app;
}

async function beside(tab, newTab) {
  return Object.assign(await newTab(), { site: tab.site });
}

const savedAddresses = (tab) =>
  tab.evaluate(`caches.open("shmuplab ${tab.site}").then((store) => store.keys())
    .then((requests) => requests.map(({ url }) => url))`);

export default {
  async "offline: one visit saves the app, its links, and every lesson with its figures"(tab) {
    const host = await PagesHost.for(tab);
    await tab.open();
    await saving(tab);
    assert.equal(programsSent(host), 1);

    host.cut();
    const app = await tab.open("index.html?chapter=zigzag&step=4&set=amplitude=77&paused=1&lang=ja");
    assert.deepEqual([app.chapter, app.step, app.values.amplitude], ["zigzag", 4, 77]);
    await saving(tab);
    for (const contents of ["lessons/", "lessons/index.ja.html"]) {
      await tab.visit(contents);
      const pages = await tab.evaluate(`[...document.querySelectorAll(".cards a")].map((link) => link.href)`);
      assert.ok(pages.length >= 13);
      for (const page of pages) {
        await tab.visit(page);
        const widths = await tab.evaluate(`Promise.all([...document.images].map(${loadedWidth}))`);
        assert.ok(widths.length > 3 && !widths.includes(0), page);
        assert.ok(await tab.evaluate("document.styleSheets[0].cssRules.length > 0"));
      }
    }
    await seesWholeVersion(tab, 1);
  },

  async "offline: a reader of the lessons alone gets the site, and its updates"(tab) {
    const host = await PagesHost.for(tab);
    await tab.visit("lessons/aiming.html");
    await saving(tab);
    host.publish(2);
    await tab.visit("lessons/");
    await saving(tab);
    host.cut();
    await seesWholeVersion(tab, 2);
  },

  async "offline: an update comes at the next load, and an old tab keeps its version and its work"(tab, newTab) {
    const host = await PagesHost.for(tab);
    await tab.open(hitTest);
    await saving(tab);
    const reader = await beside(tab, newTab);
    await reader.visit("lessons/zigzag.html");
    await saving(reader);

    host.publish(2);
    host.requests = [];
    // Long enough for the browser to find the new worker by itself, which wants the program too.
    host.fault = (name, response) => {
      if (!name.endsWith(".wasm")) return;
      const end = response.end.bind(response);
      response.end = (body) => sleep(5000).then(() => end(body));
    };
    const updated = await beside(tab, newTab);
    await updated.open("?chapter=zigzag&paused=1");
    assert.equal(await versionOf(updated), 2);
    await saving(updated);
    assert.equal(programsSent(host), 1);
    assert.deepEqual(host.requests.filter((name) => /figures\/ja/.test(name)), []);

    host.cut();
    await reader.front();
    assert.equal(await widthOfFigure(reader), figureWidths[1]);
    await tab.front();
    await tab.click("formula.write");
    await tab.readyToType();
    await tab.press(..."r0<r1");
    await until(async () => JSON.stringify(await tab.savedProgress()).includes("r0<r1"));
    await updated.front();
    assert.equal((await seesWholeVersion(updated, 2)).typed, "r0<r1");

    const last = await beside(tab, newTab);
    for (const each of [tab, reader, updated]) await each.close();
    host.cut(/shmuplab/);
    await last.visit("../");
    await until(async () => !(await savedAddresses(last)).some((url) => url.includes("/app-1/")));
    assert.equal((await seesWholeVersion(last, 2)).typed, "r0<r1");
  },

  async "offline: an update that is cut off leaves the old version whole, and goes on later"(tab) {
    const host = await PagesHost.for(tab);
    await tab.open();
    await saving(tab);
    host.publish(2);
    host.cut(/start\.js/);
    await tab.visit();
    await tab.reads(/could not be downloaded/);

    const faults = [
      () => host.cut(/zigzag-sine/),
      // A host in the middle of a copy has some files of another version.
      () => (host.fault = (name, response) => /zigzag-sine/.test(name) && response.end("another")),
    ];
    for (const fail of faults) {
      fail();
      await tab.open();
      await tab.reload();
      assert.equal(await versionOf(tab), 2);
      await saving(tab, "unfinished");
      host.cut();
      await seesWholeVersion(tab, 1);
    }
    host.mend();
    await tab.open();
    await saving(tab);
    host.cut();
    await seesWholeVersion(tab, 2);
  },

  async "offline: a host that hangs or fails gives way to the saved copy, but a missing page is missing"(tab) {
    const host = await PagesHost.for(tab);
    await tab.open();
    await saving(tab);
    const answerPages = (answer) => (host.fault = (name, response) => name.endsWith("/") && (answer(response), true));
    for (const answer of [() => {}, (response) => response.writeHead(503).end("Down")]) {
      answerPages(answer);
      await tab.open(hitTest);
    }
    answerPages((response) => response.writeHead(404, { "Content-Type": "text/html" }).end("Moved away"));
    await tab.visit();
    await tab.reads(/Moved away/);
  },

  async "offline: two copies on one origin keep apart, and a copy that was cleared is saved again"(tab) {
    const host = await PagesHost.for(tab);
    host.publish(2, "shmuplab/next");
    const [outer, inner] = [tab.site, `${tab.site}next/`];
    await tab.open();
    await saving(tab);
    await tab.evaluate(`caches.delete("shmuplab ${outer}")`); // as other sites' workers often do
    for (tab.site of [outer, inner]) {
      await tab.open();
      await saving(tab);
    }
    host.cut();
    await seesWholeVersion(tab, 2);
    tab.site = outer;
    await seesWholeVersion(tab, 1);
  },
};
