import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { configs as lit } from "eslint-plugin-lit";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/test/**"];

const NO_SESSION = "A session holds every secret. A frontend draws a table's state, and sends it commands.";

export default defineConfig(
  globalIgnores(["**/dist/", "**/coverage/"]),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  tseslint.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // Pieces are read through getters, constant or not, so that nothing can be assigned to them.
      "@typescript-eslint/class-literal-property-style": "off",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: "error",
    },
  },
  {
    // XState takes a machine's types from `types: {} as …`, which this rule mistakes for an idle assertion.
    files: ["**/machine.ts", "examples/{connect-four,kuhn-poker}.ts"],
    rules: { "@typescript-eslint/no-unnecessary-type-assertion": "off" },
  },
  { files: ["packages/web-components/{src,gallery,pages,site}/**"], extends: [lit["flat/recommended"]] },

  {
    files: ["packages/{cli,web-components}/{src,gallery}/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          name: "@parlour/core",
          importNames: ["Session", "Match", "replay"],
          allowTypeImports: true,
          message: NO_SESSION,
        },
      ],
      "no-restricted-properties": [
        "error",
        { object: "game", property: "start", message: NO_SESSION },
        { property: "session", message: NO_SESSION },
      ],
    },
  },
  {
    files: ["packages/{core,bots,table}/src/**"],
    ignores: ["packages/table/src/remote/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[
          "Date",
          "performance",
          "setTimeout",
          "setInterval",
          "crypto",
          "fetch",
          "document",
          "window",
          "localStorage",
        ].map((name) => ({ name, message: "A result depends on the seed alone." })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use the seeded generator." },
      ],
    },
  },

  {
    files: [...TESTS, "**/*.js"],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
);
