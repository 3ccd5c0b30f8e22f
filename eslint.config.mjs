import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/", "venv/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] },
  },
];
