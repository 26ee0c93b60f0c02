import { ParlourError } from "../../basics/errors.ts";
import type { Game } from "../definition/game.ts";
import { withKeysLike } from "../records/letter-case.ts";
import { quoted } from "../../basics/english.ts";
import { withFormerDefaults } from "../options/option-set.ts";
import { readRecord } from "../records/record.ts";
import { Session } from "./session.ts";
import { HUMAN } from "../definition/setup.ts";
import type { GameTypes } from "../definition/types.ts";

/** Checks a record and plays it through. An illegal move is reported with its number, counting from 1. */
export function replay<T extends GameTypes>(game: Game<T>, data: unknown): Session<T> {
  const { game: id, options, moves, forfeit, ...setup } = readRecord(data);
  if (id !== game.id.toLowerCase()) {
    throw new ParlourError("bad-record", `The record is of ${quoted(id)}, not of "${game.id}".`);
  }
  const optionNames = game.rules.options.all.flatMap(({ name, flag }) => [name, flag]);
  const seats = setup.seats?.map((who) => (who.toLowerCase() === HUMAN ? HUMAN : who));
  const given = withFormerDefaults(game.rules.options, withKeysLike(optionNames, options));
  const resolved = game.rules.options.resolve(given as T["options"]);
  const session = new Session(game, { ...setup, seats, options: resolved }, moves);
  if (forfeit) session.forfeit(forfeit.seat, forfeit.why);
  return session;
}
