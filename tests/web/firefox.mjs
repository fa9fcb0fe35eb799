// Firefox, driven through WebDriver BiDi. It has what the tests that run in both browsers need.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import WebSocket from "ws";

import { Tab, until } from "./tab.mjs";

const preferences = {
  "webgl.force-enabled": true, // it refuses a software renderer
  "intl.accept_languages": "en",
  "network.dns.forceResolve": "127.0.0.1", // its own services are never reached
  "network.proxy.type": 0,
};
const keyValues = { Backspace: "\uE003", Enter: "\uE006", Escape: "\uE00C" };

class FirefoxTab extends Tab {
  send(method, params) {
    return this.browser.send(method, { context: this.context, ...params });
  }

  on(event, listener) {
    const own = (params) => (params.source ?? params).context === this.context;
    this.browser.on(event, (params) => own(params) && listener(params));
  }

  async evaluate(expression) {
    const { result, exceptionDetails } = await this.browser.send("script.evaluate", {
      expression: `Promise.resolve((0, eval)(${JSON.stringify(expression)})).then(JSON.stringify)`,
      target: { context: this.context },
      awaitPromise: true,
    });
    assert.equal(exceptionDetails?.text, undefined);
    return result.value && JSON.parse(result.value);
  }

  resize(width, height) {
    return this.send("browsingContext.setViewport", { viewport: { width, height } });
  }

  visit(link = "") {
    const url = new URL(link, this.site).href;
    return this.send("browsingContext.navigate", { url, wait: "complete" });
  }

  async reload() {
    await this.send("browsingContext.reload", { wait: "complete" });
    return this.sees();
  }

  front() {
    return this.send("browsingContext.activate");
  }

  close() {
    return this.send("browsingContext.close");
  }

  #perform(type, actions) {
    return this.send("input.performActions", { actions: [{ type, id: type, actions }] });
  }

  async drag(from, to = from) {
    const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const button = (type) => ({ type, button: 0 });
    await this.#perform("pointer", [move(from), button("pointerDown"), move(to), button("pointerUp")]);
    await this.frames(4);
  }

  press(...keys) {
    const stroke = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: keyValues[key] ?? key }));
    return this.#perform("key", keys.flatMap(stroke));
  }

  async picture() {
    return Buffer.from((await this.send("browsingContext.captureScreenshot")).data, "base64");
  }
}

export class Firefox extends EventEmitter {
  #process;
  #ended;
  #socket;
  #lastId = 0;
  #log = "";

  // Its profile goes into `folder`. It needs a display, because headless it has no WebGL.
  constructor(folder) {
    super();
    this.setMaxListeners(0);
    const profile = path.join(folder, "profile");
    mkdirSync(profile);
    const lines = Object.entries(preferences).map((pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});`);
    writeFileSync(path.join(profile, "user.js"), lines.join("\n"));
    this.#process = spawn(
      process.env.SHMUPLAB_FIREFOX ?? "firefox-esr",
      ["--no-remote", "--profile", profile, "--remote-debugging-port=0"],
      { stdio: ["ignore", "ignore", "pipe"], env: { ...process.env, HOME: folder } },
    );
    this.#process.stderr.on("data", (text) => (this.#log += text));
    this.#ended = once(this.#process, "exit").catch((error) => (this.#log += error.message));
  }

  // Resolves to its name and version.
  async start() {
    const [address] = await until(() => /ws:\S+(?=\n)/.exec(this.#log), () => `Firefox starts.\n${this.#log}`);
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.on("message", (text) => {
      const message = JSON.parse(text);
      this.emit(message.method ?? `answer ${message.id}`, message.params ?? message);
    });
    await once(this.#socket, "open");
    const { capabilities } = await this.send("session.new", { capabilities: {} });
    const events = ["log.entryAdded", "network.beforeRequestSent", "network.responseCompleted"];
    await this.send("session.subscribe", { events });
    return `Firefox/${capabilities.browserVersion}`;
  }

  async send(method, params = {}) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, method, params }));
    const [{ result, error, message }] = await once(this, `answer ${id}`);
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  // Tabs that share empty storage.
  async newProfile(site, folder) {
    const { userContext } = await this.send("browser.createUserContext");
    const newTab = async () => {
      // A tab behind another gets no frames.
      const { context } = await this.send("browsingContext.create", { type: "window", userContext });
      const tab = Object.assign(new FirefoxTab(), { browser: this, context, site, folder });
      tab.on("network.beforeRequestSent", ({ request }) => tab.requests.push(request.url));
      tab.on("network.responseCompleted", ({ response }) => (tab.bytesReceived += response.bytesReceived));
      tab.on("log.entryAdded", ({ level, text }) => {
        // As in Chromium, a request that fails or is abandoned is no error of the page's.
        if (level === "error" && !text.startsWith("Failed to load")) tab.errors.push(text);
      });
      await tab.resize(1120, 630);
      return tab;
    };
    return { newTab, close: () => this.send("browser.removeUserContext", { userContext }) };
  }

  async close() {
    this.#process.kill();
    await this.#ended;
  }
}
