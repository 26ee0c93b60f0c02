import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, folder, jsonLines, parlour } from "./command.ts";

// These bots say so if they are ever asked for a second seat, or about a deal that they have met.

const NOTE = `(seats, seat) => { if (seats.add(seat).size > 1) console.error("two seats"); }`;
const bot = (memory) =>
  `{ name: "own", choose({ moves, seat }) { (${NOTE})(${memory}, seat); return moves[0]; } }`;
const MODULE = `const seats = new Set(); export default ${bot("seats")};`;
const PROGRAM = `import json, sys
print(json.dumps({"name": "own"}), flush=True)
seats = set()
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        seats.add(message["seat"])
        if len(seats) > 1: print("two seats", file=sys.stderr)
    if message["type"] == "turn":
        print(json.dumps({"move": message["moves"][0]}), flush=True)
`;
const PROGRAM_THAT_RECALLS = `import json, sys
print(json.dumps({"name": "own"}), flush=True)
turns = set()
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        if line in turns: print("met again", file=sys.stderr)
        turns.add(line)
        print(json.dumps({"move": message["moves"][0]}), flush=True)
`;
const ARENA = "arena holdem --players 2 --hands 2 --games 12 --seed 1 --json";

mkdirSync(join(folder, "esm"));
file("esm/package.json", '{ "type": "module" }');
file("helper.mjs", "export const seats = new Set();");
const BOTS = [
  ["own.mjs", MODULE],
  ["own.ts", MODULE],
  ["esm/own.js", MODULE],
  ["own.cjs", `const seats = new Set(); module.exports = ${bot("seats")};`],
  ["own.py", PROGRAM],
];

test.each([
  ...BOTS,
  ["helped.mjs", `import { seats } from "./helper.mjs"; export default ${bot("seats")};`],
  ["global.mjs", `export default ${bot("globalThis.seats ??= new Set()")};`],
])("%s doesn't see an arena's deal from both sides", (name, source) => {
  const { status, stdout, stderr } = parlour(`${ARENA} --jobs 1 --bots ./${file(name, source)},random`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout).forfeits).toEqual([]);
});

test.each(BOTS)("%s doesn't see two hands of one game", (name, source) => {
  const path = `./${file(name, source)}`;
  for (const call of ["simulate holdem --games 3 --jobs 1", "play holdem 0"]) {
    const { status, stdout, stderr } = parlour(`${call} --players 3 --hands 3 --bot ${path} --json`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).not.toContain('"forfeit"');
  }
});

test("a program that is entered twice doesn't meet a deal again", () => {
  const path = `./${file("recall.py", PROGRAM_THAT_RECALLS)}`;
  const { status, stderr } = parlour(`${ARENA} --jobs 1 --bots one=${path},other=${path}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("a game with nothing to hide has one copy of a bot, which can learn from both seats", () => {
  for (const path of [file("own.mjs", MODULE), file("own.py", PROGRAM)])
    expect(parlour(`arena tic-tac-toe --games 2 --jobs 1 --bots ./${path},random`).stderr).toContain(
      "two seats",
    );
});

test("no bot meets a deal again against another rival, and the games keep their order on any number of threads", () => {
  const run = (jobs) => {
    const records = `three-${jobs}.jsonl`;
    parlour(`${ARENA} --jobs ${jobs} --bots ./${file("own.mjs", MODULE)},random,random --records ${records}`);
    return jsonLines(readFileSync(join(folder, records), "utf8"));
  };
  const games = run(1);
  expect(games).toHaveLength(36);
  for (const [index, { seed, seats }] of games.entries()) {
    const twin = games[index % 6 < 3 ? index + 3 : index - 3];
    expect(games.filter((game) => game.seed === seed)).toHaveLength(2);
    expect(twin).toMatchObject({ seed, seats: seats.toReversed() });
  }
  expect(run(2)).toEqual(games);
});

test("a bot that ends its thread in the return games forfeits just those", () => {
  const source =
    'export default { name: "own", choose: ({ moves, seat }) => seat ? process.exit() : moves[0] };';
  parlour(`${ARENA} --jobs 1 --bots ./${file("quitter.mjs", source)},random --records quits.jsonl`);
  const games = jsonLines(readFileSync(join(folder, "quits.jsonl"), "utf8"));
  expect(games).toHaveLength(12);
  expect(games.filter(({ forfeit }) => forfeit).map(({ seats }) => seats[1])).toEqual(Array(6).fill("own"));
});
