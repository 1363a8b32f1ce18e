// Used from the root, so that the app's own few scripts are linted with the tests.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  ...typescript.configs.recommendedTypeChecked.map((rules) => ({ ...rules, files: ["e2e/**/*.ts"] })),
  { files: ["e2e/**/*.ts"], languageOptions: { parserOptions: { projectService: true } } },
];
