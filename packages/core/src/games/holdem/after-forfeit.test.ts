import { expect, test } from "vitest";
import { Random, Session } from "../../index.ts";
import { afterForfeit } from "./after-forfeit.ts";
import { holdem } from "./index.ts";

test("the stacks after a forfeit are what was bought, plus the payoffs", () => {
  const random = Random.seeded("forfeits");
  for (let game = 0; game < 200; game++) {
    const options = { stacks: [31, 50, 77, 20].slice(0, 2 + (game % 3)), rebuys: game % 2 };
    const session = new Session(holdem, { options, seed: String(game) });
    while (!session.outcome && session.moveCount < game % 23) session.play(random.pick(session.moves));
    if (session.outcome) continue;
    const loser = game % options.stacks.length;
    session.forfeit(loser, "Out of time.");
    const { stacks, boughtIn, pot } = afterForfeit(session.view(), session.outcome);
    const paid = session.outcome.payoffs.map((payoff, seat) =>
      seat === loser ? 0 : boughtIn[seat] + payoff,
    );
    expect([stacks, pot]).toEqual([paid, 0]);
  }
});
