import { playGame, random } from "@parlour/bots";
import { Deck, Session } from "@parlour/core";
import { assertConforms } from "@parlour/core/testing";
import { expect, test } from "vitest";
import trumps, { bots } from "./trumps.ts";

// #region conformance
/** Deals again, among the other seats, the cards that `seat` can't see. */
function redrawSecrets(table, random, seat) {
  const unseen = Deck.of(table.hands.flatMap((hand, holder) => (holder === seat ? [] : hand.cards)));
  unseen.shuffle(random);
  table.hands = table.hands.map((hand, holder) => (holder === seat ? hand : unseen.deal(1, hand.size)[0]));
}

test("keeps the engine's promises, and shows nobody another's cards", () => {
  assertConforms(trumps, { redrawSecrets });
});
// #endregion

test.each([2, 3, 4])(
  "with %i players, each trick goes to the best spade, or else the best of the suit led",
  (players) => {
    const session = new Session(trumps, { options: { players }, seed: "1" });
    const winners = [];
    while (!session.outcome) {
      session.play(session.moves[0]);
      const { trick, isTaken, turn } = session.view(null);
      if (!isTaken) continue;
      const suit = trick.some(({ card }) => card.endsWith("s")) ? "s" : trick[0].card[1];
      const best = [..."AKQJT98765432"]
        .map((rank) => trick.find(({ card }) => card === rank + suit))
        .find(Boolean);
      expect(turn).toBe(best.seat);
      winners.push(turn);
    }
    expect(winners).toHaveLength(7);
    expect(session.view(null).tricks).toEqual(
      Array.from({ length: players }, (_, seat) => winners.filter((won) => won === seat).length),
    );
  },
);

test("its bot beats one that plays at random, from either seat", async () => {
  let wins = 0;
  for (let seed = 0; seed < 400; seed++) {
    const seat = seed % 2;
    const seats = seat === 0 ? [bots[0], random] : [random, bots[0]];
    const { outcome } = await playGame(trumps, { seats, seed: String(seed) });
    if (outcome.winners.includes(seat)) wins++;
  }
  expect(wins).toBeGreaterThan(200);
});
