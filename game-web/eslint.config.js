import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 200],
      // Names stay text because everything reaches the document through lit-html's bindings.
      "no-restricted-properties": ["error", ...MARKUP_SINKS.map((property) => ({ property }))],
      "no-restricted-imports": ["error", { patterns: ["**/unsafe-*"] }],
    },
  },
];
