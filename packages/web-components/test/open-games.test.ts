import { games, Random, Session } from "@parlour/core";
import { expect, test } from "vitest";
import { OPEN_GAMES } from "../scripts/open-games.ts";

/** Whether any of a few games has an amount, a payoff, or something that one seat sees and a spectator doesn't. */
function needsMore(game) {
  const random = Random.seeded(game.id);
  return ["1", "2", "3"].some((seed) => {
    const session = new Session(game, { seed });
    const sightOf = (seat) => JSON.stringify([session.view(seat), session.happeningsFor(seat)]);
    while (!session.outcome && session.moveCount < 60) {
      session.play(random.pick(session.moves));
      if (session.setup.seats.some((_, seat) => sightOf(seat) !== sightOf(null))) return true;
    }
    return Boolean(game.rules.amount ?? game.rules.forfeitPayoffs ?? session.outcome?.payoffs);
  });
}

test("a script leaves out curtains, amounts and payoffs only for a game that has none", () => {
  expect(games.flatMap((game) => (needsMore(game) ? [] : game.id)).sort()).toEqual(OPEN_GAMES);
});
