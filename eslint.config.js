import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const BOARD_STANDS_ALONE = "The board imports nothing of the application: see surroundings.js.";

export default [
  { ignores: ["target/", "dist/", "fuzz/target/", "web/phone/wasm/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 500],
    },
  },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({
          property,
          message: "Build elements with core/dom.js, so that text stays text.",
        })),
        { object: "crypto", property: "randomUUID", message: "Missing over plain HTTP." },
        { object: "AbortSignal", property: "any", message: "Too new: use childController." },
        { object: "Promise", property: "withResolvers", message: "Too new for Firefox 120." },
      ],
    },
  },
  {
    files: ["web/board/**/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(?!\\./[\\w-]+\\.js$)", message: BOARD_STANDS_ALONE }] },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "ImportExpression", message: BOARD_STANDS_ALONE },
      ],
      "no-restricted-globals": ["error", "fetch", "localStorage", "location"],
    },
  },
  {
    // Tests hand functions to the page, so both sets of globals appear in them.
    files: ["browser-tests/**/*.js", "art/**/*.js", "scripts/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
