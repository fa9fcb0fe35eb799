// One tab with the app in it, used as a person would: by mouse, finger and keys.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const patienceMs = 30_000;
const modifierBits = { Control: 2, Shift: 8 };
const keyCodes = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ArrowRight: 39, F5: 116 };

// Resolves to the first true value that `look` gives.
export async function until(look, describe = () => look) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(30)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`This never came true: ${describe()}`);
}

export class Tab {
  requests = []; // addresses
  errors = [];
  downloads = [];
  bytesReceived = 0;
  density = 1;

  // `context` is a browser profile of its own; `folder` takes its downloads.
  static async create(browser, context, site, folder) {
    const { targetId } = await browser.send("Target.createTarget", {
      url: "about:blank",
      browserContextId: context,
    });
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = Object.assign(new Tab(), { browser, context, site, folder, targetId, sessionId });
    tab.on("Network.requestWillBeSent", ({ request }) => tab.requests.push(request.url));
    tab.on("Network.loadingFinished", (done) => (tab.bytesReceived += done.encodedDataLength));
    tab.on("Page.downloadWillBegin", (download) => tab.downloads.push(download.suggestedFilename));
    tab.on("Runtime.exceptionThrown", ({ exceptionDetails: details }) =>
      tab.errors.push(details.exception?.description ?? details.text),
    );
    tab.on("Runtime.consoleAPICalled", ({ type, args }) => {
      if (type === "error") tab.errors.push(args.map((arg) => arg.description ?? arg.value).join());
    });
    for (const domain of ["Page", "Runtime", "Network"]) await tab.send(`${domain}.enable`);
    await tab.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await tab.speak("en");
    await tab.resize(1120, 630);
    return tab;
  }

  send(method, params) {
    return this.browser.send(method, params, this.sessionId);
  }

  on(event, listener) {
    this.browser.on(event, (params, session) => session === this.sessionId && listener(params));
  }

  next(event) {
    return new Promise((resolve) => this.on(event, resolve));
  }

  async evaluate(expression) {
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.equal(exceptionDetails?.exception.description, undefined);
    return result.value;
  }

  speak(acceptLanguage) {
    return this.send("Emulation.setUserAgentOverride", { userAgent: "Chromium", acceptLanguage });
  }

  resize(width, height, density = 1) {
    this.density = density;
    const metrics = { width, height, deviceScaleFactor: density, mobile: false };
    return this.send("Emulation.setDeviceMetricsOverride", metrics);
  }

  useTouchScreen() {
    return this.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
  }

  setOffline(offline) {
    const line = { offline, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    return this.send("Network.emulateNetworkConditions", line);
  }

  allowClipboard() {
    const permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"];
    return this.browser.send("Browser.grantPermissions", { permissions, browserContextId: this.context });
  }

  // Runs a script ahead of the page's own, to take something away from the browser.
  prepare(source) {
    return this.send("Page.addScriptToEvaluateOnNewDocument", { source });
  }

  async visit(link = "") {
    const loaded = this.next("Page.loadEventFired");
    await this.send("Page.navigate", { url: new URL(link, this.site).href });
    await loaded;
  }

  async open(link = "") {
    await this.visit(link);
    return this.sees();
  }

  async reload() {
    const loaded = this.next("Page.loadEventFired");
    await this.send("Page.reload");
    await loaded;
    return this.sees();
  }

  front() {
    return this.send("Page.bringToFront");
  }

  close() {
    return this.browser.send("Target.closeTarget", { targetId: this.targetId });
  }

  // Goes to a link by the Back button, which needs no new start.
  goBackTo(link) {
    return this.evaluate(`history.replaceState(null, "", ${JSON.stringify(link)});
                          history.pushState(null, "", "?");
                          history.back()`);
  }

  // Waits until the app's description of its canvas passes `check`, and returns it.
  sees(check = () => true) {
    let app;
    return until(
      async () => {
        assert.deepEqual(this.errors, []);
        app = await this.evaluate("globalThis.describeShmupLab?.()");
        return app && check(app) && app;
      },
      () => `${check}\n${JSON.stringify({ ...app, controls: Object.keys(app?.controls ?? {}) })}`,
    );
  }

  // Waits until the page's visible text matches.
  reads(pattern) {
    return until(
      async () => pattern.test(await this.evaluate("document.body?.innerText")),
      () => pattern,
    );
  }

  frames(count) {
    return this.evaluate(
      `(async () => { for (let i = 0; i < ${count}; ++i) await new Promise(requestAnimationFrame); })()`,
    );
  }

  async readyToType() {
    await until(() => this.evaluate(`document.activeElement.id === "typing"`));
  }

  // A point in a control, in CSS pixels: `across` is 0 at its left and 1 at its right.
  async point(id, across = 0.5) {
    // Panes take a few frames to come to rest.
    const box = async () => (await this.sees((app) => app.controls[id])).controls[id];
    const [x, y, w, h] = await until(async () => {
      const before = await box();
      await this.frames(2);
      return String(await box()) === String(before) && before;
    });
    return { x: (x + w * across) / this.density, y: (y + h / 2) / this.density };
  }

  async drag(from, to = from) {
    const mouse = (type, at, buttons) =>
      this.send("Input.dispatchMouseEvent", { type, ...at, buttons, button: "left", clickCount: 1 });
    await mouse("mousePressed", from, 1);
    if (to !== from) await mouse("mouseMoved", to, 1);
    await mouse("mouseReleased", to, 0);
    await this.frames(4);
  }

  async click(id) {
    await this.drag(await this.point(id));
  }

  async choose(menuEntry) {
    await this.click("bar.menu");
    await this.click(`menu:${menuEntry}`);
  }

  touch(type, ...touchPoints) {
    return this.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(from, to = from) {
    await this.touch("touchStart", from);
    for (const part of to === from ? [] : [0.5, 1]) {
      await this.frames(2);
      const along = (axis) => from[axis] + (to[axis] - from[axis]) * part;
      await this.touch("touchMove", { x: along("x"), y: along("y") });
    }
    await this.touch("touchEnd");
    await this.frames(4);
  }

  async tap(...ids) {
    for (const id of ids) await this.swipe(await this.point(id));
  }

  // `chord` is such as "a", "Enter" or "Control+v".
  key(type, chord) {
    const [, modifier, key] = /^(?:(Control|Shift)\+)?(.+)$/.exec(chord);
    const typed = key === "Enter" ? "\r" : key.length === 1 && !modifier ? key : undefined;
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined;
    return this.send("Input.dispatchKeyEvent", {
      type,
      key,
      code: letter ? `Key${letter}` : key,
      text: type === "keyDown" ? typed : undefined,
      modifiers: modifierBits[modifier],
      windowsVirtualKeyCode: keyCodes[key] ?? letter?.charCodeAt(0),
    });
  }

  async press(...chords) {
    await Promise.all(chords.flatMap((chord) => [this.key("keyDown", chord), this.key("keyUp", chord)]));
  }

  compose(text) {
    return this.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }

  async drop(...files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  }

  // The next download, once it is whole.
  async download() {
    const name = await until(() => this.downloads.shift());
    const file = path.join(this.folder, name);
    const whole = (bytes) => bytes.length > 0 && bytes;
    return { name, file, bytes: await until(() => readFile(file).then(whole, () => false)) };
  }

  async picture() {
    return Buffer.from((await this.send("Page.captureScreenshot")).data, "base64");
  }

  async savePicture(file) {
    await writeFile(file, await this.picture());
  }

  async savedProgress() {
    return JSON.parse(await this.evaluate(`localStorage.getItem("shmuplab.progress")`));
  }
}
