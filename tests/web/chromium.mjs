// Headless Chromium, driven through its DevTools protocol over a pipe.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import path from "node:path";

import { Tab } from "./tab.mjs";

const flags = [
  "--headless",
  "--remote-debugging-pipe",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--no-first-run",
  "--disable-dev-shm-usage",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP insecure.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

// Emits the protocol's events as (parameters, session).
export class Chromium extends EventEmitter {
  #process;
  #ended;
  #lastId = 0;
  #asked = new Map();
  #log = "";

  // It writes only inside `folder`.
  constructor(folder) {
    super();
    this.setMaxListeners(0);
    // Chromium will not start as root with its sandbox on.
    const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
    this.#process = spawn(
      process.env.SHMUPLAB_CHROMIUM ?? "chromium",
      [...flags, ...asRoot, `--user-data-dir=${path.join(folder, "profile")}`],
      { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] },
    );
    this.#process.stderr.on("data", (text) => (this.#log += text));
    this.#process.stdio[3].on("error", () => {}); // its end is reported below
    this.#ended = once(this.#process, "exit")
      .catch((error) => (this.#log += error.message))
      .then(() => {
        for (const { reject } of this.#asked.values()) {
          reject(new Error(`Chromium has ended.\n${this.#log}`));
        }
      });
    let unread = "";
    this.#process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages) this.#receive(JSON.parse(message));
    });
  }

  async start() {
    return (await this.send("Browser.getVersion")).product;
  }

  async newProfile(site, folder) {
    const { browserContextId } = await this.send("Target.createBrowserContext");
    const downloads = { behavior: "allow", downloadPath: folder, browserContextId };
    await this.send("Browser.setDownloadBehavior", downloads);
    return {
      newTab: () => Tab.create(this, browserContextId, site, folder),
      close: () => this.send("Target.disposeBrowserContext", { browserContextId }),
    };
  }

  send(method, params = {}, sessionId = undefined) {
    const id = ++this.#lastId;
    this.#process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => this.#asked.set(id, { method, resolve, reject }));
  }

  async close() {
    this.#process.kill();
    await this.#ended;
  }

  #receive({ id, result, error, method, params, sessionId }) {
    if (id === undefined) return this.emit(method, params, sessionId);
    const asked = this.#asked.get(id);
    this.#asked.delete(id);
    if (error) asked.reject(new Error(`${asked.method}: ${error.message}`));
    else asked.resolve(result);
  }
}
