// A host like GitHub Pages, for one test: it has sites in folders, lets browsers cache pages for ten
// minutes, and replaces a site whole. It can also fail.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { serve } from "../../tools/serve.mjs";

const offlineTool = fileURLToPath(new URL("../../tools/site/offline.mjs", import.meta.url));
export const changedFigure = "lessons/figures/en/zigzag-sine.png";

export class PagesHost {
  requests = []; // paths
  // Given a request's path and its response, true if it has dealt with it.
  fault = () => false;
  #root;

  // Opens, and has `tab` visit the site in its folder "shmuplab" from now on.
  static async for(tab) {
    const host = new PagesHost();
    host.#root = path.join(tab.folder, "host");
    host.publish(1);
    fs.writeFileSync(path.join(host.#root, "index.html"), "<!DOCTYPE html>Another site");
    const server = (await serve(host.#root, 0)).unref();
    const [answer] = server.listeners("request");
    server.removeAllListeners("request").on("request", (request, response) => {
      const { pathname } = new URL(request.url, server.url);
      if (host.fault(pathname, response)) return;
      host.requests.push(pathname);
      // Any other file in the browser's cache would hide one that was not saved.
      const lifetime = /(\/|\.html)$/.test(pathname) ? { "Cache-Control": "max-age=600" } : {};
      const writeHead = response.writeHead.bind(response);
      response.writeHead = (status, headers) => writeHead(status, { ...headers, ...lifetime });
      answer(request, response);
    });
    tab.site = `${server.url}shmuplab/`;
    return host;
  }

  // The built site, but with its own program's folder, and with the version in every page and in the
  // width of one figure.
  publish(version, folder = "shmuplab") {
    const site = path.join(this.#root, folder);
    fs.rmSync(site, { recursive: true, force: true });
    fs.cpSync(process.env.SHMUPLAB_SITE, site, { recursive: true });
    const builtApp = fs.readdirSync(site).find((name) => name.startsWith("app-"));
    const app = `app-${version}`;
    fs.renameSync(path.join(site, builtApp), path.join(site, app));
    fs.copyFileSync(path.join(site, version === 1 ? "icon-192.png" : "icon-512.png"), path.join(site, changedFigure));
    const lessons = fs.readdirSync(path.join(site, "lessons")).filter((name) => name.endsWith(".html"));
    for (const page of ["index.html", ...lessons.map((name) => `lessons/${name}`)]) {
      const file = path.join(site, page);
      const html = fs.readFileSync(file, "utf8").replaceAll(builtApp, app).replace("<html", `<html data-version="${version}"`);
      const addedByTool = /\?v=\w+|<meta name="theme-color"[^]*<\/script>\n/g;
      fs.writeFileSync(file, page === "index.html" ? html : html.replace(addedByTool, ""));
    }
    execFileSync(process.execPath, [offlineTool, site, app]);
  }

  // Drops the connection of each request whose path matches. Unlike an emulation, workers meet it too.
  cut(pattern = /./) {
    this.fault = (pathname, response) => pattern.test(pathname) && response.destroy();
  }

  mend() {
    this.fault = () => false;
  }
}
