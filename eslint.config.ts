import js from "@eslint/js";
import type { Linter } from "eslint";
import { defineConfig, globalIgnores } from "eslint/config";
import { configs as lit } from "eslint-plugin-lit";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/test/**"];

interface Ban {
  regex: string;
  message: string;
}

const frontends: Ban = {
  regex: "^@parlour/(cli|web-components)",
  message: "Imports run one way: cli and web-components → bots → core.",
};
const bots: Ban = { ...frontends, regex: "^@parlour/bots" };
const otherPackageByPath: Ban = {
  regex: "/(core|bots|cli|web-components)/(src|dist)/",
  message: "Import another package by its name.",
};
const node: Ban = { regex: "^node:", message: "This package runs in browsers too." };
const aboveTheBase: Ban = {
  regex: "\\.\\./(games/|testing/|index)",
  message: "Games build on the engine, pieces and structures, which know no game.",
};
const outsideTheGame: Ban = {
  regex: "^(\\.\\./)+(?!\\.\\./|engine/|pieces/|structures/)[^/]+/|^(\\.\\./)+index",
  message: "A game imports the engine, pieces and structures, and never another game.",
};
const listOfGames: Ban = { ...outsideTheGame, regex: "^\\.\\./(?!\\.\\./)" };

function forbid(files: string, bans: Ban[]): Linter.Config {
  return {
    files: [files],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns: [otherPackageByPath, frontends, ...bans] }] },
  };
}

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
    files: ["**/machine.ts", "examples/connect-four.ts"],
    rules: { "@typescript-eslint/no-unnecessary-type-assertion": "off" },
  },
  { files: ["packages/web-components/{src,gallery}/**"], extends: [lit["flat/recommended"]] },

  forbid("packages/cli/src/**", []),
  forbid("packages/web-components/src/**", [node]),
  forbid("packages/bots/src/**", [node]),
  forbid("packages/core/src/**", [node, bots]),
  forbid("packages/core/src/{engine,pieces,structures}/**", [node, bots, aboveTheBase]),
  forbid("packages/core/src/games/*/**", [node, bots, outsideTheGame]),
  forbid("packages/core/src/games/*/*", [node, bots, outsideTheGame, listOfGames]),
  {
    files: ["packages/{core,bots}/src/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "A result depends on the seed alone." }],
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
