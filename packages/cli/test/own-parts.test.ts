import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, folder, json, parlour } from "./command.ts";
import { serve } from "./online/server-process.ts";

// The manual's example, copied to where nothing is installed. pnpm's NODE_PATH would make the packages look installed.
delete process.env.NODE_PATH;
const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
file("connect-four.ts", read("examples/connect-four.ts"));
const source = read("examples/connect-four-terminal.ts");
const game = `./${file("four.ts", source)}`;
const exporting = (name, parts) =>
  `./${file(name, `export { default } from "./connect-four.ts";\n${parts}`)}`;

test("a module's screen draws and asks, in the reader's language, and its bot plays and gives hints", () => {
  const { stdout } = parlour(`play ${game} --columns 5`, ["hint", "1", "q"]);
  expect(stdout).toMatch(/Player, which column\?[^]*Hint: 3.*More lines pass through the middle/);
  expect(stdout).toContain("│●│ │○│ │ │\n 1 2 3 4 5");
  expect(parlour(`play ${game} --lang fr`, ["q"]).stdout).toContain("Joueur, quelle colonne");
});

test("a screen can import the drawing helpers without installing them", () => {
  const module = exporting(
    "cards.ts",
    `import { drawSmall } from "@parlour/cli/screen";
     export const screen = { draw: (canvas) => [drawSmall(["Kh"], canvas)] };`,
  );
  expect(parlour(`play ${module}`, ["q"]).stdout).toContain("K♥");
  expect(parlour(`play ${module} --lang fr`, ["q"]).stdout).toContain("R♥");
});

test("its bots are in the lab, on any thread, before those that play every game", () => {
  expect(json(`rules ${game}`)[0].bots).toEqual(["middle", "mcts", "random"]);
  const [{ standings }] = json(`arena ${game} --bots middle,random --games 20 --jobs 2 --seed 1`);
  expect(standings[0]).toMatchObject({ bot: "middle", games: 20, forfeits: 0 });
  expect(json(`simulate ${game} --bot middle --games 3`)[0]).toMatchObject({ games: 3, forfeits: [] });
});

test("a save finds the module's bot again, and that bot reviews it unless the module has a critic", () => {
  parlour(`play ${game} --save parts.json`, ["2", "q"]);
  parlour(`resume parts.json --game ${game}`, ["1", "q"]);
  const reviewBy = (module) => json(`replay parts.json --review --game ${module}`)[0].review;
  expect(reviewBy(game)).toMatchObject([
    { move: 1, played: "2", better: "4", reason: "More lines pass through the middle." },
    { move: 3, played: "1", better: "4" },
  ]);
  const [, critic] = /```js\n(export const critic[^]*?)```/.exec(read("docs/screens.md"));
  expect(reviewBy(`./${file("critic.ts", source + critic)}`)).toEqual([
    { move: 3, seat: 0, played: "1", better: "4", reason: "Few lines pass through the edge." },
  ]);
});

test("a server seats the module's bots", async () => {
  const server = await serve(["--game", join(folder, game), "--pause", "0"]);
  const table = await server.begin({ game: "connect-four", seats: ["middle", "human"] });
  await expect
    .poll(() => table.state(1))
    .toMatchObject({ toMove: 1, view: { columns: [[], [], [], [0], [], [], []] } });
});

test("a module that exports a built-in game adds to its bots, and keeps its screen", () => {
  const module = file(
    "more.mjs",
    `export { ticTacToe as default } from "@parlour/core";
     export const bots = [{ name: "last", choose: ({ moves }) => moves.at(-1) }];`,
  );
  expect(parlour(`play ./${module} --seats last,perfect`).stdout).toMatch(/X on c3[^]*┌───┬/);
});

const bot = (name) => `{ name: "${name}", choose: () => "1" }`;

test.each([
  ["export const screen = () => [];", '"screen" is an object'],
  ["export const critic = 3;", '"critic" is a function'],
  [`export const bots = ${bot("one")};`, '"bots" is a list'],
  ['export const bots = [{ name: "idle" }];', '"idle" has none of them'],
  [`export const bots = [${bot("one")}, ${bot("One")}];`, 'two of its bots are named "One"'],
  [`export const bots = [${bot("one.py")}];`, '"one.py" needs another name'],
])("%s is refused", (parts, cause) => {
  const { status, stderr } = parlour(`play ${exporting("wrong.ts", parts)}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^\.\/wrong\.ts: /)]);
  expect(stderr).toContain(cause);
});
