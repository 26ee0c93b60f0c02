import type { Outcome, Rules, State } from "../../authoring.ts";
import { warOptions } from "./field/options.ts";
import { imagine } from "./imagine.ts";
import { COLLECTS, FLIP } from "./notation.ts";
import type { War } from "./types.ts";
import { winnerOf } from "./updates.ts";
import { viewOf } from "./view.ts";

export const rules: Rules<War> = {
  id: "war",
  options: warOptions,
  seats: ({ players }) => players,
  toMove: ({ value, context }) => (value === "collecting" ? winnerOf(context).seat : null),
  moves: ({ value }) => (value === "collecting" ? COLLECTS : FLIP),
  view: viewOf,
  isOpenMove: () => true,
  privateHands: false,
  outcome,
  imagine,
  length: { unit: "battles", of: ({ context }) => context.battles },
  tallies: ({ context: { wars, spies } }) => ({ wars, spies }),
};

function outcome({ context: { ending, players } }: State<War>): Outcome {
  const most = Math.max(...players.map((player) => player.cardCount));
  const leaders = players.flatMap((player, seat) => (player.cardCount === most ? seat : []));
  const isDraw = ending === "cycle" || leaders.length === players.length;
  return { winners: isDraw ? [] : leaders, reason: ending ?? "out-of-cards" };
}
