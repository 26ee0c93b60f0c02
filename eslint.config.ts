import { readdirSync } from "node:fs";
import js from "@eslint/js";
import type { Linter } from "eslint";
import { defineConfig, globalIgnores } from "eslint/config";
import { configs as lit } from "eslint-plugin-lit";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/test/**"];

const NO_SESSION = "A session holds every secret. A frontend draws a table's state, and sends it commands.";

const GAME_IDS = readdirSync(new URL("packages/core/src/games", import.meta.url)).filter(
  (name) => !name.includes("."),
);
/** Each game's id, and the moves and options that shared code has been tempted to test for. */
const GAMES_OWN_WORDS = [
  ...GAME_IDS,
  "resign",
  "fold",
  "raise",
  "flip",
  "roll",
  "players",
  "decimals",
  "blinds",
];

function forbidding(words: readonly string[]): Linter.RulesRecord {
  const message =
    "Only a game's own folder names it, its options or its moves. Have the game declare what you need.";
  return {
    "no-restricted-syntax": ["error", { selector: `Literal[value=/^(${words.join("|")})$/]`, message }],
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
      // It is among the slowest rules, and `erasableSyntaxOnly` allows no enum of our own.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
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
    files: ["**/machine.ts", "examples/{connect-four,kuhn-poker,leduc-poker,trumps}.ts"],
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
    files: ["packages/*/{src,gallery,pages,site}/**"],
    // "high-card" is also a kind of poker hand, and "hearts" a suit.
    ignores: [
      "packages/*/src/games/**",
      "packages/core/src/{ranking/**,french/hands.ts,pieces/suit.ts}",
      ...TESTS,
    ],
    rules: forbidding(GAMES_OWN_WORDS),
  },
  {
    // "dice" is also a kind of zone.
    files: ["packages/*/src/**/layout/**", "packages/core/src/engine/definition/layout.ts"],
    ignores: TESTS,
    rules: forbidding(GAMES_OWN_WORDS.filter((word) => word !== "dice")),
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
