import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { button, folder, movesOf, open, play, read, violations } from "./browser.ts";

test("an element that draws no board takes any amount in the range, and none outside it", async () => {
  const contents = `
    import { botsFor } from "@parlour/bots";
    import { holdem } from "@parlour/core";
    import { define, elementFor } from "@parlour/web-components/game-element";
    define("plain-game", elementFor(holdem, botsFor(holdem)));`;
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    outfile: join(folder, "plain.js"),
  });
  const page = await open(`<plain-game players="3" deal="Qs 7d / 9c 4h / 3d 2c" seed="1"></plain-game>`, {
    scripts: `<script src="plain.js"></script>`,
  });
  expect((await read(page, "record")).seats).toEqual(["human", "shark", "shark"]);
  await play(page, "deal");
  const field = page.getByRole("textbox", { name: "Amount, from 4 to 200" });
  const raise = button(page, "Raise");
  await field.fill("3");
  await raise.click();
  expect(await movesOf(page)).toEqual(["deal", "fold"]);
  expect(await field.evaluate(({ validationMessage }) => validationMessage)).toMatch(/"3" is too little/);
  expect(await violations(page)).toEqual([]);
  await field.fill("17");
  await field.press("Enter");
  expect((await movesOf(page))[2]).toBe("raise 17");

  await page.evaluate(() =>
    Object.assign(game, { decimals: 2, blinds: "25,50", stacks: 5000, bot: "caller" }),
  );
  await play(page, "deal");
  await button(page, "Raise 50").waitFor();
  const inUnits = page.getByRole("textbox", { name: "Amount, from 1 to 50" });
  await inUnits.fill("1.75");
  await raise.click();
  expect((await movesOf(page))[2]).toBe("raise 175");
});
