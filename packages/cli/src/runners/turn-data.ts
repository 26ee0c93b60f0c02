import type { Chooser, Turn } from "@parlour/bots";
import { Foul, turnFor } from "@parlour/bots/internal";
import { quoted, Random, type Game } from "@parlour/core";
import { breathe } from "../terminal/interrupt.ts";
import { failIfNeverSettled } from "./threads/owners.ts";

/** A turn as plain data, for a bot that runs in another thread. */
export interface TurnData extends Pick<Turn, "view" | "moves" | "amount" | "pick" | "seat" | "teams"> {
  readonly random: readonly number[];
}

export function turnToData({ view, moves, amount, pick, seat, teams, random }: Turn): TurnData {
  return { view, moves, amount, pick, seat, teams, random: random.toJSON() };
}

/** In the other thread: rebuilds the turn, and gives the bot's move. */
export async function chooseFromData(game: Game, chooser: Chooser, data: TurnData): Promise<string> {
  const { view, moves, amount = null, pick, seat, teams, random } = data;
  const turn = turnFor(
    game,
    { moves, amount, pick, view: () => view },
    seat,
    Random.fromJSON(random),
    breathe,
    teams,
  );
  const answer: unknown = await failIfNeverSettled(
    Promise.resolve(chooser.choose(turn)),
    new Foul("It never answered."),
  );
  // Only text is sure to survive being sent between threads.
  if (typeof answer === "string") return answer;
  throw new Foul(`It answered ${quoted(answer)}, which is not a legal move.`);
}
