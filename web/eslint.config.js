// ESLint runs from the repository's root, since it looks at no file above its folder.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // The names of files and solvers must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Use textContent or append.",
        })),
      ],
    },
  },
  { files: ["crates/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
