import { random } from "@parlour/bots";
import { games, Random } from "@parlour/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OnlineTable } from "./online-table.ts";
import { checkPlan } from "./plan.ts";

const SHORT = {
  dice: { counter: 1 },
  war: { players: 3, maxBattles: 3 },
  holdem: { players: 3, hands: 2 },
  hearts: { hands: 1 },
};
const KINDS = [
  "sit",
  "sit",
  "sit",
  "leave",
  "rematch",
  "rematch",
  "stale",
  "nonsense",
  "late",
  ...Array(12).fill("move"),
];
const requests = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(99)), { minLength: 40, maxLength: 120 });

function dependencies(seed) {
  const chance = Random.seeded(seed);
  let time = 0;
  return {
    now: () => (time += 1000),
    resumedAt: () => 0,
    freshSeed: () => String(chance.int(1e9)),
    digest: (text) => text,
    botNamed: () => random,
    defaultBot: () => "random",
    pause: 700,
  };
}

/** Sends one request, from whoever `pick` chooses among those seated. */
async function send(table, keys, kind, pick) {
  if (kind === "sit") return table.sit(`Person ${keys.length}`, keys[keys.push(`key ${keys.length}`) - 1]);
  const seated = keys.map((key) => table.seatOf(key)).filter((seat) => seat !== null);
  const { toMove } = table.stateFor(null, []);
  if (kind === "late" || (kind === "move" && toMove !== null && !seated.includes(toMove))) {
    const decision = await table.decide();
    return decision === undefined ? null : table.carryOut(decision, table.at);
  }
  if (seated.length === 0) return null;
  const seat = kind === "move" && toMove !== null ? toMove : seated[pick % seated.length];
  if (kind === "leave") return table.leave(seat);
  if (kind === "rematch") return table.rematch(seat, table.at);
  const { moves } = table.stateFor(seat, []);
  const move = kind === "nonsense" ? "no such move" : (moves[pick % moves.length] ?? "none");
  return table.move(seat, move, kind === "stale" ? table.at + 1 : table.at);
}

function everythingIn(table, keys) {
  const seats = keys.map((key) => table.seatOf(key));
  const seen = (seat) => [table.stateFor(seat, []), seat === null || table.recordsFor(seat)];
  return { seats, dueAt: table.dueAt, seen: [null, ...seats].map(seen) };
}

test.each(games)(
  "in $id, any run of requests, replayed from its entries, builds the same table",
  async (game) => {
    const options = SHORT[game.id] ?? {};
    const count = game.rules.seats(game.rules.options.resolve(options));
    const seats = ["human", "human", "random", "random"].slice(0, count);
    const plan = checkPlan(game, [random], { options, seats, turnSeconds: 30 });
    const kinds = new Set();
    await fc.assert(
      fc.asyncProperty(requests, fc.string(), async (run, seed) => {
        const [live, rebuilt] = [seed, "another"].map(
          (text) => new OnlineTable(game, plan, dependencies(text)),
        );
        const keys = [];
        for (const [kind, pick] of run) {
          const result = await send(live, keys, kind, pick);
          if (result === null || "code" in result) continue;
          kinds.add(result.type);
          rebuilt.restore(JSON.parse(JSON.stringify(result)));
          expect(rebuilt.stateFor(null, [])).toEqual(live.stateFor(null, []));
        }
        expect(everythingIn(rebuilt, keys)).toEqual(everythingIn(live, keys));
      }),
      { seed: 23, numRuns: 15 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining(["join", "move", "depart"]));
  },
);
