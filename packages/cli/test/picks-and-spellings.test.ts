import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";
import { serve, newFolder, userAt } from "./online/server-process.ts";
import { inTerminal } from "./terminal.ts";

const BY_SUIT = [..."scdh"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit).join("")).join("/");

/** One of the core's small games, as a module of one's own. */
function ownGame(name, call) {
  const source = readFileSync(new URL(`../../core/test/${name}.ts`, import.meta.url), "utf8");
  const module = `${source.replace("../src/index.ts", "@parlour/core")}\nexport default ${call};`;
  return `./${file(`own-${name}.ts`, module)}`;
}

const stakes = ownGame("stakes", "stakes()");
const letters = ownGame(
  "matchsticks",
  `matchsticks({
    rules: { moves: ({ context }) => ["q", "Q"].slice(0, context.heap.sticks) },
    words: { notation: {
      guide: [],
      isCaseSensitive: true,
      parse(text) {
        if (!["q", "Q"].includes(text)) throw new ParlourError("unknown-move", "Type q or Q.");
        return { type: "take", count: text === "q" ? 1 : 2 };
      },
      format: ({ count }) => (count === 1 ? "q" : "Q"),
    } },
  })`,
);

test("a queen is a card, even one that can't be played, and quit still quits", async () => {
  const terminal = inTerminal(`play hearts --deal ${BY_SUIT} --passing never`, { rows: 50 });
  await terminal.shows("Press any key");
  terminal.press(" ");
  await terminal.shows(/play a card[^\n]*$/);
  // Keys are dropped for a moment after another seat's move, so that nobody answers a question unseen.
  await expect
    .poll(() => (terminal.press("Qs\r"), terminal.text()), { interval: 900, timeout: 20_000 })
    .toMatch("on the first trick");
  terminal.press("quit\r");
  expect(await terminal.exitCode).toBe(0);
});

test("moves may differ by case alone, and q is a move where the game has one", () => {
  const { stdout } = parlour(`play ${letters} 2 --sticks 5`, ["q", "Q", "quit"]);
  expect(stdout.match(/takes \d/g)).toEqual(["takes 1", "takes 2"]);
});

test("a pick is offered with its things, and may be typed without its word", () => {
  const { stdout } = parlour(`play ${stakes} 1 --bot random --sides pairs --seed 1`, [
    "a1 b2",
    "a5",
    "a5 a4",
    "count",
    "n",
  ]);
  expect(stdout).toContain('(2 of A1 A2 A3 A4 A5, as in "stake A1 A2")');
  expect(stdout).toMatch(/"B2" is not yours to pick[^]*Stake or count[^]*Player has staked/);
  expect(stdout).toMatch(/Score: Player and Computer 2 have \d, Computer 1 and Computer 3 have \d\./);
});

test("a program is told of picks and teams, and a simulation reports wins by team", () => {
  const program = [
    "import json, sys",
    'print(json.dumps({"name": "bold"}), flush=True)',
    "for m in map(json.loads, sys.stdin):",
    '    if m["type"] == "start": assert m["teams"] == [[0, 2], [1, 3]]',
    '    if m["type"] == "turn":',
    '        move = " ".join(["stake"] + m["pick"]["from"][:2:-1]) if "pick" in m else "count"',
    '        print(json.dumps({"move": move}), flush=True)',
  ];
  const bold = `./${file("bold.py", program.join("\n"))}`;
  const call = `simulate ${stakes} --sides pairs --seats ${bold},random,${bold},random --games 5 --seed 1 --jobs 1`;
  expect(json(call)).toMatchObject([
    { draws: 0, forfeits: [], teams: [{ seats: [0, 2], wins: 5 }, { wins: 0 }] },
  ]);
  expect(parlour(call).stdout).toMatch(/Seats 1 and 3 \(bold\) win +5 +100/);
});

test("online, another seat's pass leaves a half-typed one as it is", async () => {
  const server = await serve();
  const table = await server.open({ game: "hearts", seats: ["human", "human", "random", "random"] });
  await table.sit("Bo");
  const terminal = inTerminal(["join", server.linkTo(table), "--name", "Ada"], {
    env: userAt(newFolder()),
    rows: 50,
  });
  await expect.poll(table.state).toMatchObject({ status: "playing" });
  await table.move(0, "deal", 0);
  await terminal.shows(/Ada, pass three cards/);
  const [first, ...others] = /as in "pass (.*?)"/.exec(terminal.text())[1].split(" ");
  terminal.press(first);
  await table.move(0, (await table.state(0)).moves[0], 1);
  terminal.press(` ${others.join(" ")}\r`);
  await terminal.shows(/Bo passes three cards[^]*Ada passes three cards/);
  expect(terminal.text().match(/Ada, pass three cards/g)).toHaveLength(1);
});
