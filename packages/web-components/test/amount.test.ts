import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { folder, movesOf, open, play, read, violations } from "./browser.ts";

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
  const field = page.getByRole("spinbutton", { name: "Amount, from 4 to 200" });
  await field.fill("3");
  await field.press("Enter");
  expect(await movesOf(page)).toEqual(["deal", "fold"]);
  expect(await violations(page)).toEqual([]);
  await field.fill("17");
  await field.press("Enter");
  expect((await movesOf(page))[2]).toBe("raise 17");
});
