import type { Roster } from "@parlour/bots";
import { botNamed } from "@parlour/bots/internal";
import { blaming, HUMAN, optionError, resolveSetup, type Game } from "@parlour/core";
import { TableError } from "../protocol/table-error.ts";
import type { TablePlan } from "./entries.ts";
import { serverPhrases } from "./phrases.ts";

/** Checks what a stranger asks for, and spells out every default. Throws what is wrong. */
export function checkPlan(game: Game, bots: Roster, asked: Omit<TablePlan, "game">): TablePlan {
  const secret = game.rules.options.all.find(
    ({ name, flag, isSecret }) => isSecret && (name in asked.options || flag in asked.options),
  );
  if (secret) throw optionError(secret.name, "it would let whoever opens the table know its secrets.");

  const seats = asked.seats.map((who) =>
    who.toLowerCase() === HUMAN ? HUMAN : blaming("seats", () => botNamed(bots, who).name),
  );
  if (!seats.includes(HUMAN))
    throw new TableError({ code: "bad-request", ...serverPhrases.say("needsPerson") });
  const { options } = resolveSetup(game, { options: asked.options, seats });
  return { game: game.id, options, seats, turnSeconds: asked.turnSeconds };
}
