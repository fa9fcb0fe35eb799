// node game_page.mjs SITE APP TEMPLATE: makes the page that plays one game from disk, out of the site
// in SITE, whose program is in its folder APP. The site gets the page's frame, which
// web/games/page_template.js fills in. TEMPLATE is the same filled in here, for the desktop app.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

const [site, app, template] = process.argv.slice(2);

/** @param {string} name */
const read = (name) => readFileSync(path.join(site, name));
/** @param {Buffer | string} bytes */
const pack = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

// Not a module, because a page that came from a file may not start one as a worker.
function bundledScript() {
  const options = ["--bundle", "--minify", "--format=iife", "--define:import.meta.url=location.href"];
  const entry = path.join(site, app, "games/page_script.js");
  const script = execFileSync("esbuild", [entry, ...options, "--log-level=error"], { encoding: "utf8" });
  assert.doesNotMatch(script, /<!--|<\/script/i);
  return script;
}

const icon = `data:image/png;base64,${read(`${app}/icon.png`).toString("base64")}`;
const noRequests = "default-src 'unsafe-inline' 'unsafe-eval' data: blob:";

/** @type {[RegExp, string][]} */
const changes = [
  [/<title>.*<\/title>/, `<meta http-equiv="Content-Security-Policy" content="${noRequests}">
  <title>@TITLE@</title>`],
  [/ *<(meta name="description"|link rel="(apple-touch-icon|manifest)"|script type="module").*\n/g, ""],
  [/(?<==")app-\d+\/icon\.png/g, icon],
  [/<link rel="stylesheet".*/, `<style>\n${read(`${app}/page.css`)}</style>`],
  [/ *(<p lang="[^"]*">)?<a [^>]*class="lessons".*\n/g, ""],
  [/<p><a href="THIRD-PARTY.txt">/, "<details><summary>"],
  [/<\/a><\/p>(?=\s*<\/main>)/, `</summary><pre>${escaped(String(read("THIRD-PARTY.txt")))}</pre></details>`],
  // The script comes last, and so finds the rest. The game comes first, for whoever reads the file.
  [/<script>[^]*<\/script>/, `<script id="carried-parcel" type="application/json">@PARCEL@</script>
  <script id="carried-frame" type="application/gzip">@FRAME@</script>
  <script id="carried-program" type="application/gzip">@PROGRAM@</script>
  <script id="carried-script">${bundledScript()}</script>`],
];

let frame = String(read("index.html"));
for (const [pattern, replacement] of changes) {
  assert.ok(frame.search(pattern) >= 0, `web/index.html no longer has ${pattern}`);
  frame = frame.replace(pattern, () => replacement);
}
assert.deepEqual(frame.match(/@(TITLE|PARCEL|FRAME|PROGRAM)@/g), ["@TITLE@", "@PARCEL@", "@FRAME@", "@PROGRAM@"]);

writeFileSync(path.join(site, app, "games/frame.txt"), frame);
const program = pack(read(`${app}/shmuplab.wasm`));
writeFileSync(template, frame.replace("@FRAME@", pack(frame)).replace("@PROGRAM@", program));
