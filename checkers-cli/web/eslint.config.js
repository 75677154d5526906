import js from "@eslint/js";
import globals from "globals";

// Run from the repository's root, so that it reaches the tests and the example too.
export default [
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Whatever a user pastes must stay text.",
        })),
      ],
    },
  },
  {
    files: ["tests/**", "**/*.config.js"],
    languageOptions: { globals: globals.node },
  },
];
