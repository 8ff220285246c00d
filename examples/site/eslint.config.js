import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { ignores: ["public/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error", "max-lines": ["error", 200] } },
];
