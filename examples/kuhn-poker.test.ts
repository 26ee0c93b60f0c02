import { arena, mcts, playGame, random, scripted, simulate } from "@parlour/bots";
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

/** How often an equilibrium bets or calls with each card: Kuhn's solution in which the first seat never opens. */
const EQUILIBRIUM = {
  "0 opening": { jack: 0, queen: 0, king: 0 },
  "0 facingBet": { jack: 0, queen: 1 / 3, king: 1 },
  "1 checked": { jack: 1 / 3, queen: 0, king: 1 },
  "1 facingBet": { jack: 0, queen: 1 / 3, king: 1 },
};

function putIn(moves, isWilling) {
  return moves.find((move) => ["bet", "call"].includes(move) === isWilling);
}

const equilibrium = {
  name: "equilibrium",
  choose: ({ view, moves, seat, random }) =>
    putIn(moves, random.float() < EQUILIBRIUM[`${seat} ${view.phase}`][view.cards[seat]]),
};
const alwaysBets = { name: "always-bets", choose: ({ moves }) => putIn(moves, true) };

test("the arena ranks the equilibrium above a bot that always bets, and wins more hands", async () => {
  const { standings, edge } = await arena(kuhnPoker, { bots: [alwaysBets, equilibrium], games: 10_000 });
  const [first, second] = standings;
  expect(first.bot).toBe("equilibrium");
  expect(first.wins).toBeLessThan(second.wins);
  expect(first.payoffInterval[0]).toBeGreaterThan(0);
  expect(edge).toMatchObject({ leader: "equilibrium", isMoreThanChance: true });
});

test("the equilibrium against itself finds the game's value, -1/18 for the first seat", async () => {
  const { payoffIntervals } = await simulate(kuhnPoker, { seats: [equilibrium, equilibrium], games: 60_000 });
  const [[low, high]] = payoffIntervals;
  expect(low).toBeLessThan(-1 / 18);
  expect(high).toBeGreaterThan(-1 / 18);
  expect(high - low).toBeLessThan(0.035);
});

test("a transcript says who alone was told what", () => {
  expect(transcript(kuhnPoker, { names: ["Ada", "Bo"], moves: ["bet", "fold"] })).toMatch(
    /\(to Ada\) You are dealt the \w+\.\n\(to Bo\) You are dealt[^]*Bo folds\.\n\nAda takes the pot, and is one chip up/,
  );
});

test("mcts beats random by more than chance", async () => {
  const { edge } = await arena(kuhnPoker, { bots: [mcts, random], games: 100 });
  expect(edge).toMatchObject({ leader: "mcts", isMoreThanChance: true });
});
