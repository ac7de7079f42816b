import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // Go is the class that wasm_exec.js defines.
    languageOptions: { globals: { ...globals.browser, Go: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
