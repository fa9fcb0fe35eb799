// node run.mjs SITE [NAME]: runs the tests of *_test.mjs whose names contain NAME.
import assert from "node:assert/strict";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../../tools/serve.mjs";
import { Chromium } from "./chromium.mjs";

const longestTestMs = 120_000;

async function findTests(wanted) {
  const files = (await readdir(new URL(".", import.meta.url))).filter((name) =>
    name.endsWith("_test.mjs"),
  );
  const modules = await Promise.all(files.sort().map((name) => import(`./${name}`)));
  return modules
    .flatMap((module) => Object.entries(module.default))
    .filter(([name]) => name.includes(wanted));
}

async function timeLimit() {
  await sleep(longestTestMs, null, { ref: false });
  assert.fail("The test did not end.");
}

// Each test has empty storage. In none may the page report an error, or ask another site for anything.
async function runTest(test, browser, site, scratch, failurePicture) {
  const folder = await mkdtemp(path.join(scratch, "test-"));
  const profile = await browser.newProfile(site, folder);
  const tabs = [];
  const newTab = async () => {
    tabs.push(await profile.newTab());
    return tabs.at(-1);
  };
  try {
    await Promise.race([test(await newTab(), newTab), timeLimit()]);
    for (const tab of tabs) {
      const own = (url) => url.startsWith(new URL("/", tab.site)) || /^(blob|data|file):/.test(url);
      assert.deepEqual(tab.errors, []);
      assert.deepEqual(tab.requests.filter((url) => !own(url)), []);
    }
  } catch (failure) {
    await Promise.race([tabs[0]?.savePicture(failurePicture), sleep(5000)]).catch(() => {});
    throw failure;
  } finally {
    await profile.close();
  }
}

const [siteFolder, wanted = ""] = process.argv.slice(2);
process.env.SHMUPLAB_SITE = siteFolder;
const tests = await findTests(wanted);
if (tests.length === 0) {
  console.error(`run: No browser test has '${wanted}' in its name.`);
  process.exit(2);
}
const scratch = await mkdtemp(path.join(tmpdir(), "shmuplab-web-"));
const server = await serve(siteFolder, Number(process.env.SHMUPLAB_TEST_PORT ?? 0));
const Browser = process.env.SHMUPLAB_BROWSER === "firefox" ? (await import("./firefox.mjs")).Firefox : Chromium;
const browser = new Browser(scratch);
let failed = 0;
try {
  console.log(await browser.start());
  for (const [name, test] of tests) {
    const start = Date.now();
    const picture = path.join(siteFolder, "..", `failure-${failed + 1}.png`);
    try {
      await runTest(test, browser, server.url, scratch, picture);
      console.log(`ok      ${name} (${((Date.now() - start) / 1000).toFixed(1)} s)`);
    } catch (failure) {
      ++failed;
      console.log(`FAILED  ${name}\n${failure.stack}\nThe page is pictured in ${picture}\n`);
    }
  }
} finally {
  await browser.close();
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
console.log(`${tests.length - failed} of ${tests.length} browser tests passed.`);
process.exit(failed > 0 ? 1 : 0);
