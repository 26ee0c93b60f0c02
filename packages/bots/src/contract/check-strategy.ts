import { HUMAN, ParlourError, quoted, type Game, type GameTypes } from "@parlour/core";
import type { Strategy } from "./strategy.ts";

/** Returns `candidate` if it is a strategy that can play `game`. Otherwise throws a `bad-bot` error. */
export function checkStrategy<T extends GameTypes>(game: Game<T>, candidate: unknown): Strategy<T> {
  const shape = "A strategy is an object with a name, and with choose(), policy() or create()";
  if (typeof candidate !== "object" || candidate === null)
    throw badBot(`${shape}, not ${quoted(candidate)}.`);

  const { name, choose, policy, create, game: itsGame } = candidate as Record<string, unknown>;
  if (typeof name !== "string" || name.trim() === "") throw badBot(`${shape}. This one has no name.`);
  if (name.toLowerCase() === HUMAN)
    throw badBot(`A bot can't be named "${HUMAN}", which in a record means a person.`);
  if ([choose, policy, create].every((member) => typeof member !== "function")) {
    throw badBot(`${shape}. ${quoted(name)} has none of them.`);
  }
  if (itsGame !== undefined && itsGame !== game.id) {
    throw badBot(`The bot ${quoted(name)} plays ${quoted(itsGame)}, not "${game.id}".`);
  }
  return candidate as Strategy<T>;
}

/** Throws a `bad-bot` error if a strategy was solved for other options. */
export function checkSolvedFor(
  { rules }: Game,
  { solvedFor }: Pick<Strategy, "solvedFor">,
  options: object,
): void {
  if (!solvedFor) return;
  const spelledOut = (given: object): string => JSON.stringify(rules.options.resolve(given));
  if (spelledOut(solvedFor) !== spelledOut(options))
    throw badBot(`It was solved for other options: ${JSON.stringify(solvedFor)}.`);
}

function badBot(message: string): ParlourError {
  return new ParlourError("bad-bot", message);
}
