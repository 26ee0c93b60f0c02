import { describe, expect, test } from "vitest";
import { matchsticks, STATES } from "../../test/matchsticks.ts";
import { signs } from "../../test/signs.ts";
import { stakes } from "../../test/stakes.ts";
import { Card, Session, parseCard } from "../index.ts";
import { assertConforms } from "./index.ts";

const redrawSecrets = (draft, random) => (draft.coin = random.int(1000));
const settings = { games: 10, maxMoves: 20, redrawSecrets };
const viewWith = (extra) => ({ view: ({ context }) => ({ sticks: context.heap.sticks, ...extra(context) }) });
const telling = (fact, more) => ({
  words: { happenings: { take: (step) => [{ type: "took", seat: 0, count: fact(step), ...more }] } },
});
const notation = matchsticks().words.notation;

test("a sound game conforms", () => {
  expect(() => assertConforms(matchsticks(), settings)).not.toThrow();
});

test("a happening may reveal a secret that the move uses up, even if the next is the same by chance", () => {
  const take = (draft, { count }) => {
    draft.heap.sticks -= count;
    draft.coin = draft.random.int(2);
  };
  const game = matchsticks({ ...telling(({ before }) => before.coin), take });
  expect(() =>
    assertConforms(game, { redrawSecrets: (draft, random) => (draft.coin = random.int(2)) }),
  ).not.toThrow();
});

test("a secret may be told to the seat that knows it, and to no other", () => {
  const knownToSeat1 = (draft, random, seat) => seat === 1 || redrawSecrets(draft, random);
  const check = (onlyFor) => () =>
    assertConforms(matchsticks(telling(({ after }) => after.coin, { onlyFor })), {
      ...settings,
      redrawSecrets: knownToSeat1,
    });
  expect(check(1)).not.toThrow();
  expect(check(0)).toThrow("seat 0 sees a secret");
});

describe("a hidden choice", () => {
  test("passes if nothing that is sent gives it away", () => {
    expect(() => assertConforms(signs())).not.toThrow();
  });

  test("fails if the chart's state gives it away, unless the game says that the move is open", () => {
    expect(() => assertConforms(signs({ tellsByState: true }))).toThrow(
      /the rest of the state holds no secret.*in place of.*facingRock/,
    );
    expect(() =>
      assertConforms(signs({ tellsByState: true, rules: { isOpenMove: () => true } })),
    ).not.toThrow();
  });

  test("fails if the next seat's moves give it away", () => {
    const order = ["rock", "paper", "scissors"];
    const moves = ({ context }) => (context.signs[0] === "rock" ? order.toReversed() : order);
    expect(() => assertConforms(signs({ rules: { moves } }))).toThrow("seat 1 is sent what its view");
  });
});

describe("each check fails a game that breaks it", () => {
  let calls = 0;
  class Purse {
    #coins = 0;
    get coins() {
      return this.#coins;
    }
  }

  test.each([
    ["a forgotten clone", "copies share nothing", { copy: (old) => ({ ...old, heap: { ...old.heap } }) }],
    [
      "narration that writes to the past",
      "snapshots never change",
      { words: { happenings: { take: ({ before }) => [{ type: "took", seat: 0, count: before.coin++ }] } } },
    ],
    [
      "an update that reads something outside the context",
      "actor and stepper agree",
      {
        take: (draft, { count }) =>
          Object.assign(draft, { heap: { sticks: draft.heap.sticks - count }, coin: calls++ }),
      },
    ],
    [
      "a listed move that the chart refuses",
      "legal moves are accepted",
      { rules: { moves: () => ["1", "2"] } },
    ],
    ["an unfinished game with no moves", "legal moves are accepted", { rules: { moves: () => [] } }],
    [
      "a chart that takes an unlisted move",
      "illegal moves change nothing",
      { guards: { enoughLeft: () => true } },
    ],
    [
      "a notation that takes anything",
      "illegal moves change nothing",
      {
        words: {
          notation: { ...notation, parse: (text) => ({ type: "take", count: text === "2" ? 2 : 1 }) },
        },
      },
    ],
    [
      "a formatter that isn't the parser's pair",
      "moves survive their notation",
      { words: { notation: { ...notation, format: () => "1" } } },
    ],
    [
      "a start that doesn't follow from the record",
      "records replay",
      // The actor and the stepper get the same number, and the replay gets the next.
      { context: ((made) => () => ({ stamp: Math.floor(made++ / 2) }))(0) },
    ],
    [
      "a piece in a view",
      "views and happenings are plain JSON",
      { rules: viewWith(() => ({ card: Card.JOKER })) },
    ],
    [
      "undefined in a happening",
      "views and happenings are plain JSON",
      { words: { happenings: { take: () => [{ type: "took", seat: 0, count: undefined }] } } },
    ],
    ["a secret in a view", "views hold no secret", { rules: viewWith(({ coin }) => ({ odd: coin % 2 })) }],
    [
      "a view that foretells chance",
      "views hold no secret",
      { rules: viewWith(({ random }) => ({ next: random.clone().int(1000) })) },
    ],
    ["a new secret in a happening", "happenings hold no secret", telling(({ after }) => after.coin)],
    [
      "an old secret, still hidden, in a happening",
      "happenings hold no secret",
      { ...telling(({ before }) => before.coin), take: (draft, { count }) => (draft.heap.sticks -= count) },
    ],
    [
      "a happening that foretells chance",
      "happenings hold no secret",
      telling(({ after }) => after.random.clone().int(1000)),
    ],
    [
      "a secret in the opening",
      "happenings hold no secret",
      { words: { opening: ({ coin }) => [{ type: "took", seat: 0, count: coin }] } },
    ],
    [
      "a secret in whose turn it is",
      "the rest of the state holds no secret",
      { rules: { toMove: ({ context }) => context.coin % 2 } },
    ],
    [
      "an imagined position that doesn't fit the view",
      "views hold no secret",
      { rules: { imagine: () => ({ value: "choosing", context: { heap: { sticks: 1 } } }) } },
    ],
    [
      "an imagined position without a generator",
      "imagined positions can be played on",
      { rules: { imagine: ({ sticks }) => ({ value: "choosing", context: { heap: { sticks }, turn: 0 } }) } },
    ],
    [
      "a state that nothing leads to",
      "every state is reached",
      { chart: { states: { ...STATES, limbo: {} } } },
    ],
  ])("%s", (_flaw, check, parts) => {
    expect(() => assertConforms(matchsticks(parts), settings)).toThrow(`fails "${check}"`);
  });

  test("a class whose state can't be compared", () => {
    const game = matchsticks({ context: () => ({ purse: new Purse() }) });
    expect(() => assertConforms(game, settings)).toThrow("Purse hides its state");
  });
});

test("a failure carries the record that shows it", () => {
  const game = matchsticks({ rules: { moves: () => ["1", "2"] } });
  expect(() => assertConforms(game, settings)).toThrow(/\n\{"version":1,"game":"matchsticks".*"moves":\[/);
});

test("the equality tester sees private fields", () => {
  expect(parseCard("As")).not.toEqual(parseCard("2c"));
  expect(parseCard("As")).toEqual(new Card(parseCard("2s").suit, 14));
});

describe("choosing at the same time", () => {
  const { rules } = stakes();
  const isRash = ({ context }) => context.stakes[0]?.includes("A5") ?? false;
  const check = (parts) => () => assertConforms(stakes(parts), { games: 20 });

  test("conforms, alone or in pairs", () => expect(check()).not.toThrow());

  test.each([
    [
      "rules.view gives a sealed choice away to a spectator",
      { view: (state) => ({ ...rules.view(state), rash: isRash(state) }), imagine: undefined },
    ],
    [
      "rules.view gives a sealed choice away to seat 3",
      {
        view: (state, seat) => ({
          ...rules.view(state),
          rash: seat === 3 && state.context.stakes.length === 3 && isRash(state),
        }),
        imagine: undefined,
      },
    ],
    [
      "rules.pick gives a sealed choice away to seat 1",
      {
        pick: (state) =>
          rules.pick(state) && {
            ...rules.pick(state),
            from: rules.pick(state).from.slice(Number(isRash(state))),
          },
        imagine: undefined,
      },
    ],
    [
      "rules.waitingFor must go on to [1,2,3]",
      { waitingFor: ({ context }) => (context.stakes.length === 0 ? [0, 1, 2, 3] : null) },
    ],
  ])("fails with: %s", (message, broken) => expect(check({ rules: broken })).toThrow(message));

  test("fails if a happening tells the choice", () => {
    const happenings = { stake: ({ event }) => [{ type: "staked", seat: 0, tokens: event.tokens }] };
    expect(check({ words: { happenings } })).toThrow("words.happenings gives a sealed choice away");
  });
});

describe("a game that breaks the contract is told which function is wrong", () => {
  const fails = () => undefined.length;

  test.each([
    [
      "rules.toMove must give null or a seat from 0 to 1, and it gave 2.",
      { toMove: ({ context }) => context.turn + 1 },
    ],
    [
      "rules.toMove must give null or a seat from 0 to 1, and it gave undefined.",
      { toMove: () => undefined },
    ],
    ["rules.moves must give a list of text, and it gave [1,2].", { moves: () => [1, 2] }],
    ["rules.moves threw an error: Cannot read", { moves: fails }],
    ["rules.seats must give a whole number from 1 up", { seats: () => "2" }],
    ["rules.teams must give null, or lists of seats that hold each seat once", { teams: () => [[0], [0]] }],
    ["rules.waitingFor must give null, or different seats that begin", { waitingFor: () => [1, 0] }],
    ["rules.pick must give", { pick: () => ({ move: "take", from: ["a"], count: 2 }) }],
    ["rules.amount must give", { amount: () => ({ move: "take", min: 2, max: 1 }) }],
    ["rules.outcome must give winners", { outcome: () => ({ winner: 0 }) }],
    ["rules.outcome must give a number for each seat", { outcome: () => ({ winners: [], payoffs: [1] }) }],
    ["rules.outcome must give whole teams", { teams: () => [[0, 1]] }],
  ])("%s", (message, rules) => {
    const game = matchsticks({ rules });
    expect(() => assertConforms(game, settings)).toThrow(message);
    expect(() => {
      for (const session = new Session(game); !session.outcome;) session.play("1");
    }).toThrow(message);
  });

  test.each([
    ["rules.view must give an object", { rules: { view: () => undefined } }],
    ['words.tell must give a sentence for "took"', { words: { tell: () => undefined } }],
    ["words.verdict threw an error", { words: { verdict: fails } }],
  ])("%s", (message, parts) => expect(() => assertConforms(matchsticks(parts), settings)).toThrow(message));
});

test("the work doesn't grow with the number of moves", () => {
  const readsWith = (breadth) => {
    let reads = 0;
    const moves = Array.from({ length: breadth }, (_, index) => `take-${index}`);
    const parse = (text) => {
      reads++;
      return text.startsWith("take-") ? { type: "take", count: 1, text } : notation.parse("three");
    };
    const words = { notation: { guide: [], parse, format: ({ text }) => text } };
    assertConforms(matchsticks({ rules: { moves: () => moves }, words }), settings);
    return reads;
  };
  expect(readsWith(3_000)).toBeLessThan(2 * readsWith(10));
});
