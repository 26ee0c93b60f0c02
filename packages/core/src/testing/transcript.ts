import type { Game } from "../engine/definition/game.ts";
import { Random } from "../engine/chance/random.ts";
import { randomMove } from "../engine/definition/picking.ts";
import { Session } from "../engine/runtime/session.ts";
import type { GivenSetup } from "../engine/definition/setup.ts";
import type { GameTypes } from "../engine/definition/types.ts";

const MOST_MOVES = 1000;

/**
 * A whole game as text to check in and read: each move, its way through the chart, and what was said.
 * The game follows `moves` as far as they go, and is random from there.
 */
export function transcript<T extends GameTypes>(
  game: Game<T>,
  { moves = [], ...setup }: GivenSetup<NoInfer<T>> & { readonly moves?: readonly string[] } = {},
): string {
  const session = new Session(game, setup);
  const { seed, options } = session.setup;
  const random = Random.seeded(seed, "transcript");
  const lines = [
    `${game.words.title}, seed ${seed}`,
    JSON.stringify(options),
    "",
    ...session.opening.sentences,
    ...asides(session, "opening"),
  ];

  while (!session.outcome && session.moveCount < MOST_MOVES) {
    const { move, seat, path, sentences } = session.play(
      moves[session.moveCount] ?? randomMove(session, random),
    );
    const mover = seat === null ? "" : `${session.nameOf(seat)}: `;
    lines.push("", `> ${mover}${move}  [${path.map(({ to }) => to).join(" → ")}]`, ...sentences);
    lines.push(...asides(session, "lastMove"));
  }
  return [...lines, "", session.verdict ?? "Unfinished.", JSON.stringify(session.outcome), ""].join("\n");
}

/** What each seat alone was told. */
function asides<T extends GameTypes>(session: Session<T>, part: "opening" | "lastMove"): string[] {
  return session.setup.names.flatMap((name, seat) => {
    const seen = session.happeningsFor(seat)[part];
    return seen
      .filter(({ onlyFor }) => onlyFor === seat)
      .map((happening) => `(to ${name}) ${session.game.words.tell(happening, session.nameOf)}`);
  });
}
