import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../src/checkout.ts";

const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function isRefused(file, module) {
  const [{ messages }] = await eslint.lintText(`import "${module}";\n`, {
    filePath: `${ROOT}/packages/${file}`,
  });
  return messages.some(({ ruleId }) => ruleId === "no-restricted-imports");
}

test.each([
  ["core/src/engine/game.ts", "../games/war/index.ts", true],
  ["core/src/games/war/rules.ts", "../dice/rules.ts", true],
  ["core/src/games/war/rules.ts", "../../engine/types.ts", false],
  ["core/src/index.ts", "@parlour/bots", true],
  ["core/src/index.ts", "node:fs", true],
  ["bots/src/index.ts", "@parlour/cli", true],
  ["bots/src/index.ts", "@parlour/core", false],
  ["cli/src/main.ts", "../../core/src/index.ts", true],
  ["web-components/src/index.ts", "@parlour/cli", true],
])("in %s, lint's refusal of %s is %s", async (file, module, refused) => {
  expect(await isRefused(file, module)).toBe(refused);
});
