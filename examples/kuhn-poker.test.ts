import { mcts, playGame, scripted } from "@parlour/bots";
import { defineGame } from "@parlour/core";
import { assertConforms, transcript } from "@parlour/core/testing";
import { expect, test } from "vitest";
import kuhnPoker, { deal } from "./kuhn-poker.ts";

// #region conformance
/** Deals again every card that `seat` can't see. */
function redrawSecrets(hand, random, seat) {
  const known = hand.cards.map((card, holder) => (hand.isShown || holder === seat ? card : null));
  hand.cards = deal(random, known);
}

test("shows no card to anyone who shouldn't see it", () => {
  assertConforms(kuhnPoker, { redrawSecrets });
});
// #endregion

const moved = (card) => [{ type: "moved", seat: 0, move: "bet", card }];

test.each([
  ["a deal that everyone sees", { opening: ({ cards }) => moved(cards[0]) }],
  [
    "a deal told to the wrong seat",
    { opening: ({ cards }) => [{ type: "dealt", onlyFor: 1, card: cards[0] }] },
  ],
  [
    "a bet that names its card",
    { happenings: { putInChip: ({ before }) => moved(before.cards[before.seat]) } },
  ],
  ["a folded card", { happenings: { giveUp: ({ after }) => moved(after.cards[after.seat]) } }],
])("the kit would catch %s", (_, flaw) => {
  const leaky = defineGame({ ...kuhnPoker, words: { ...kuhnPoker.words, ...flaw } });
  expect(() => assertConforms(leaky, { redrawSecrets })).toThrow('fails "happenings hold no secret"');
});

test("has thirty endings and twelve things that a seat can know when it moves", () => {
  const [endings, knowledge] = [new Set(), new Set()];
  function explore(game, line) {
    if (game.outcome) return void endings.add(`${game.context.cards} ${line}`);
    knowledge.add(JSON.stringify(game.view(game.toMove)));
    for (const move of game.moves) {
      const next = game.clone();
      next.play(move);
      explore(next, `${line} ${move}`);
    }
  }
  for (let seed = 0; seed < 60; seed++) explore(kuhnPoker.start({ seed: String(seed) }), "");
  expect([endings.size, knowledge.size]).toEqual([30, 12]);
});

test("mcts calls a bet with the king", async () => {
  const seeds = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
  const withKing = seeds.filter((seed) => kuhnPoker.start({ seed }).view(1).cards[1] === "king");
  expect(withKing).not.toEqual([]);
  for (const seed of withKing) {
    const { record } = await playGame(kuhnPoker, { seats: [scripted(["bet"]), mcts], seed });
    expect(record.moves).toEqual(["bet", "call"]);
  }
});

test("a transcript says who alone was told what", () => {
  expect(transcript(kuhnPoker, { names: ["Ada", "Bo"], moves: ["bet", "fold"] })).toMatch(
    /\(to Ada\) You are dealt the \w+\.\n\(to Bo\) You are dealt[^]*Bo folds\.\n\nAda takes the pot, and is one chip up/,
  );
});
