import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, parlour } from "./command.ts";

const example = readFileSync(new URL("../../../examples/connect-four.ts", import.meta.url), "utf8");

test.each(["random", "mcts"])("a chart that goes round for ever is blamed, and not %s", (bot) => {
  file("endless.ts", example.replace("always: [", 'always: [{ target: "dropped" },'));
  expect(parlour(`simulate ./endless.ts --games 2 --bot ${bot}`)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining('goes round for ever in "dropped"'),
  });
});
