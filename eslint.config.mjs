import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

// They were released before there was a check. The list never grows.
const unchecked = readFileSync(new URL("tools/unchecked_scripts.txt", import.meta.url), "utf8");

export default [
  { ignores: ["build/", "build-*/", ...unchecked.trim().split("\n")] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
