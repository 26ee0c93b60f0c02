import { ParlourError } from "../../basics/errors.ts";
import type { Game } from "../definition/game.ts";
import { withKeysLike } from "../records/letter-case.ts";
import { quoted } from "../../basics/english.ts";
import { withFormerDefaults } from "../options/option-set.ts";
import { readRecord, writeRecord, type Forfeit } from "../records/record.ts";
import { Session } from "./session.ts";
import { checkPosition } from "../definition/contract.ts";
import { HUMAN, inputFor, resolveSetup, type Setup } from "../definition/setup.ts";
import type { GameTypes } from "../definition/types.ts";

/** A record whose shape and setup have been checked, but not its moves. */
interface Unplayed<T extends GameTypes> {
  readonly setup: Setup<T>;
  readonly moves: readonly string[];
  readonly forfeit: Forfeit | undefined;
}

/** How a game stands after the last move of its record. */
export type Ending<T extends GameTypes = GameTypes> = Pick<
  Session<T>,
  "setup" | "record" | "outcome" | "view"
>;

/** Checks a record and plays it through. An illegal move is reported with its number, counting from 1. */
export function replay<T extends GameTypes>(game: Game<T>, data: unknown): Session<T> {
  return sessionAfter(game, unplayed(game, data));
}

/** The same checks as `replay`. It is far quicker for a short game, since it starts no actor and tells no move. */
export function endingOf<T extends GameTypes>(game: Game<T>, data: unknown): Ending<T> {
  const record = unplayed(game, data);
  return endingOnStepper(game, record) ?? sessionAfter(game, record);
}

function unplayed<T extends GameTypes>(game: Game<T>, data: unknown): Unplayed<T> {
  const { game: id, options, moves, forfeit, ...setup } = readRecord(data);
  if (id !== game.id.toLowerCase()) {
    throw new ParlourError("bad-record", `The record is of ${quoted(id)}, not of "${game.id}".`);
  }
  const optionNames = game.rules.options.all.flatMap(({ name, flag }) => [name, flag]);
  const seats = setup.seats?.map((who) => (who.toLowerCase() === HUMAN ? HUMAN : who));
  const given = withFormerDefaults(game.rules.options, withKeysLike(optionNames, options));
  const resolved = game.rules.options.resolve(given as T["options"]);
  return { setup: resolveSetup(game, { ...setup, seats, options: resolved }), moves, forfeit };
}

function sessionAfter<T extends GameTypes>(
  game: Game<T>,
  { setup, moves, forfeit }: Unplayed<T>,
): Session<T> {
  const session = new Session(game, setup, moves);
  if (forfeit) session.forfeit(forfeit.seat, forfeit.why);
  return session;
}

/** Null for what is left to a session: a forfeit, a move in another spelling, or a fault that it will explain. */
function endingOnStepper<T extends GameTypes>(
  game: Game<T>,
  { setup, moves, forfeit }: Unplayed<T>,
): Ending<T> | null {
  if (forfeit) return null;
  try {
    // A machine may begin with a context that it shares, which a stepper would change.
    const stepper = game.start(inputFor(setup)).clone();
    for (const move of moves) {
      if (!stepper.allows(move)) return null;
      stepper.play(move);
    }
    const { outcome } = stepper;
    checkPosition(game.rules, setup.options, stepper, outcome !== null);
    const record = writeRecord<T>(game.id, setup, moves, null);
    return { setup, record, outcome, view: (seat) => stepper.view(seat) };
  } catch {
    return null;
  }
}
