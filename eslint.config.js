import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["crates/site/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // These are written into the pages.
  { files: ["crates/site/static/{boot,first-screen,head,invitation}.js"], languageOptions: { sourceType: "script" } },
  // Tests run in Node and hand functions to the browser.
  { files: ["*.js", "e2e/**/*.js", "crates/engine/examples/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Playwright reads a fixture's needs from its first parameter, which has to be a pattern.
  { files: ["e2e/**/*.js"], rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] } },
];
