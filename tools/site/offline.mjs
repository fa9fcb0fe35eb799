// node offline.mjs SITE APP: makes the site in SITE, whose program is in its folder APP, fit to be
// installed and used offline. web/install/service_worker.js is the other half.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

const [site, app] = process.argv.slice(2);
const workerName = "service_worker.js";

/**
 * @param {string} folder From the site's root, with a slash after it, or empty.
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(path.join(site, folder), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : folder + entry.name))
    .sort();
}

/**
 * The address changes with the contents. The program's folder is named after its own already.
 * @param {string} name
 */
function describe(name) {
  const hash = createHash("sha256").update(readFileSync(path.join(site, name))).digest();
  return {
    address: name.startsWith(`${app}/`) ? name : `${name}?v=${hash.toString("hex", 0, 6)}`,
    integrity: `sha256-${hash.toString("base64")}`,
  };
}

const installable = `<meta name="theme-color" content="#0e1017">
<link rel="manifest" href="../manifest.json">
<link rel="apple-touch-icon" href="../icon-maskable.png">
<script type="module">import { saveForOffline } from "../${app}/offline.js"; saveForOffline();</script>
`;

/** @param {string} name */
function tieLessonToItsFiles(name) {
  const file = path.join(site, name);
  const html = readFileSync(file, "utf8").replace(
    /(?<=<img src="|<link rel="stylesheet" href=")[^"]+/g,
    (address) => path.posix.relative("lessons", describe(`lessons/${address}`).address),
  );
  writeFileSync(file, html.replace("</head>", `${installable}</head>`));
}

filesIn("lessons/").filter((name) => name.endsWith(".html")).forEach(tieLessonToItsFiles);

// A host may not serve hidden files, and one missing file would keep the rest from being used.
const names = filesIn("").filter((name) => name !== workerName && !/(^|\/)\./.test(name));
const edition = Object.fromEntries(names.map((name) => [name, describe(name)]));
const source = readFileSync(new URL(`../../web/install/${workerName}`, import.meta.url), "utf8");
writeFileSync(path.join(site, workerName), `${source}\nworker.edition = ${JSON.stringify(edition)};\n`);
