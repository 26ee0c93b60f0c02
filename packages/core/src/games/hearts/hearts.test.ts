import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/refusal.ts";
import { Deck, FRESH_CARDS, Hand, hearts, Match, Random, randomMove, Session } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";
import { offerCards } from "./tricks.ts";

const SEATS = [0, 1, 2, 3];
const ALL = FRESH_CARDS.map(({ code }) => code);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const suit = (letter) => ALL.filter((code) => code[1] === letter).join(" ");
const BY_SUIT = [..."cdhs"].map(suit).join(" / ");
const MIXED =
  "2c 3c Ac 2d 3d 4d 5d 6d 7d 8d 2h 3h 2s / 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc 9d Td 3s / Jd Qd Kd Ad 4h 5h 6h 7h 4s 5s 6s 7s Qs / 8h 9h Th Jh Qh Kh Ah 8s 9s Ts Js Ks As";

function after(options, moves = "") {
  return new Session(hearts, { options }, ["deal", ...moves.split(", ").filter(Boolean)]);
}

/** Plays at random, and calls `look` in every position. */
function playAtRandom(seed, options, look = () => undefined) {
  const [session, random] = [new Session(hearts, { seed, options }), Random.seeded(seed)];
  while (!session.outcome) {
    session.play(randomMove(session, random));
    look(session);
  }
  return session;
}

const forEveryGame = (look, options = { hands: 4, points: 1000 }) =>
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (seed) => void playAtRandom(seed, options, look)),
    { seed: 1, numRuns: 6 },
  );

/** Deals again all that the viewer hasn't seen, whether or not the play so far allows it. */
function redrawSecrets(table, random, viewer) {
  const isPassing = table.trick === null && table.tricks.length === 0;
  const others = SEATS.filter((seat) => seat !== viewer);
  const setAside = others.filter((seat) => isPassing && table.passes[seat]);
  const hidden = [
    ...others.flatMap((seat) => table.hands[seat].cards),
    ...setAside.flatMap((seat) => table.passes[seat]),
  ];
  // Once the first leader is known, so is the place of the two of clubs.
  const isKnown = (card) => !isPassing && card.code === "2c";
  const deck = Deck.of(random.shuffle(hidden.filter((card) => !isKnown(card))));
  const redrawn = (cards) => cards.map((card) => (isKnown(card) ? card : deck.draw()));
  for (const seat of others) table.hands[seat] = new Hand(redrawn(table.hands[seat].cards));
  for (const seat of setAside) table.passes[seat] = redrawn(table.passes[seat]);
  offerCards(table);
}

test("Hearts conforms", () =>
  assertConforms(hearts, { games: 12, redrawSecrets, options: [{ deal: BY_SUIT, passing: "never" }] }));

test("the golden transcript", async () => {
  const text = transcript(hearts, {
    seed: "golden",
    options: { hands: 1 },
    names: ["South", "West", "North", "East"],
  });
  await expect(text).toMatchFileSnapshot("transcript.txt");
});

test("every card is in one place, and every point is counted", () =>
  forEveryGame((session) => {
    const views = SEATS.map((seat) => session.view(seat));
    const { phase, played, taken, points, handNumber } = session.view();
    const setAside = phase === "passing" ? views.flatMap(({ passed }) => passed ?? []) : [];
    expect([...views.flatMap(({ hand }) => hand), ...setAside, ...played].sort()).toEqual(ALL.toSorted());
    const finished = played.slice(0, played.length - (played.length % 4));
    expect(sum(taken)).toBe(sum(finished.map((card) => (card === "Qs" ? 13 : Number(card[1] === "h")))));
    expect(sum(points) % 26).toBe(0);
    expect(sum(points)).toBeGreaterThanOrEqual(26 * (handNumber - Number(played.length < 52)));
  }));

test("no seat is shown a card that it hasn't held or seen played", () =>
  forEveryGame((session) => {
    for (const seat of [null, ...SEATS]) {
      const view = session.view(seat);
      const own = seat === null ? [] : session.snapshot.context.hands[seat].toJSON();
      const passed = session.snapshot.context.passes[seat]?.map(({ code }) => code) ?? [];
      const known = [...own, ...passed, ...session.view().played];
      const layout = hearts.words.layout(view, {
        seat,
        nameOf: String,
        language: { phrases: (_, english) => english },
      });
      const shown =
        JSON.stringify([view, session.happeningsFor(seat), layout]).match(/(?<=")[2-9TJQKA][cdhs](?=")/g) ??
        [];
      expect(shown.filter((card) => !known.includes(card))).toEqual([]);
    }
  }));

test("an imagined deal could have led to the same play", () =>
  forEveryGame(
    (session) => {
      const seat = session.toMove;
      const view = session.view(seat);
      if (view.leader === null) return;
      const { hands } = hearts.imagine(view, seat, Random.seeded(String(session.moveCount))).context;
      const deal = SEATS.map((other) => [
        ...hands[other].toJSON(),
        ...view.played.filter((_, place) => view.playedBy[place] === other),
      ]);
      const replayed = new Session(hearts, { options: { deal, passing: "never" } }, ["deal", ...view.played]);
      expect(replayed.view().playedBy).toEqual(view.playedBy);
      expect(deal[(seat + 1) % 4]).toEqual(expect.arrayContaining(view.passed));
    },
    { hands: 1 },
  ));

describe("passing", () => {
  test("goes left, right, across and nowhere, and then round again", () => {
    const steps = new Map();
    playAtRandom("round", { hands: 5, points: 1000 }, (session) => {
      const { handNumber, passed, phase, played } = session.view(0);
      if (phase !== "leading" || played.length > 0) return;
      steps.set(
        handNumber,
        passed ? SEATS.find((seat) => session.view(seat).hand.includes(passed[0])) : null,
      );
    });
    expect([...steps.values()]).toEqual([1, 3, 2, null, 1]);
  });

  test("takes three cards in any order and spelling, and the two of clubs leads from its new hand", () => {
    const session = after({ deal: BY_SUIT }, "PASS 4C 2c 3♣, pass Ad 10d 2d, pass 2h 3h 4h");
    expect(session.waitingFor).toEqual([3]);
    session.play("pass Qs, Ks, As");
    expect(session.record.moves.slice(1, 3)).toEqual(["pass 2c 3c 4c", "pass 2d Td Ad"]);
    expect([session.toMove, session.moves, session.view(0).received]).toEqual([
      1,
      ["2c"],
      ["Qs", "Ks", "As"],
    ]);
  });

  test.each([
    ["pass 2c 3c", "Pick 3, not 2."],
    ["pass 2c 3c 4c 5c", "Pick 3, not 4."],
    ["pass 2c 2c 3c", '"2c" is picked too often.'],
    ["pass 2c 3c Qs", '"Qs" is not yours to pick.'],
    ["2c", 'Pick 3 first, as in "pass 2c 3c 4c".'],
    ["pass 2c 3c 1x", '"1x" is not a card.'],
  ])("refuses %s", (move, why) => expect(refusal(() => after({ deal: BY_SUIT }).play(move))).toContain(why));
});

describe("a card", () => {
  test.each([
    ["", "3c", "two of clubs must be led"],
    ["2c", "9d", "clubs were led"],
    ["2c", "Ac", "don't hold the ace of clubs"],
    ["2c, 4c", "Qs", "on the first trick"],
    ["2c, 4c", "4h", "on the first trick"],
    ["2c, 4c, Ad, As, 3s, 4s, Ks, 2s", "8h", "can't be led until"],
    ["2c", "pass 4c 5c 6c", "No cards are being passed"],
  ])("after [%s] can't be %s", (moves, move, why) => {
    expect(refusal(() => after({ deal: MIXED, passing: "never" }, moves).play(move))).toContain(why);
  });

  test("may be a heart on the first trick from a hand of nothing else", () => {
    expect(after({ deal: BY_SUIT, passing: "never" }, "2c, 2d").moves).toHaveLength(13);
  });

  test("may be a heart that leads once the queen of spades has been played", () => {
    const session = after({ deal: MIXED, passing: "never" }, "2c, 4c, Ad, As, 3s, Qs, Ks, 2s");
    expect([session.view().taken, session.moves.includes("8h")]).toEqual([[0, 0, 0, 13], true]);
  });
});

describe("the end", () => {
  function moon(options) {
    const session = after({ deal: BY_SUIT, passing: "never", ...options });
    while (session.toMove !== null) session.play(session.moves[0]);
    return session;
  }

  test("a moon gives the others 26, payoffs are points below the mean, and a match counts the win", () => {
    const session = moon({ points: 26 });
    expect(session.view().points).toEqual([0, 26, 26, 26]);
    expect(session.outcome).toEqual({
      winners: [0],
      reason: "points-reached",
      payoffs: [19.5, -6.5, -6.5, -6.5],
    });
    expect(new Match(session).scores).toEqual([1, 0, 0, 0]);
    expect(moon({ points: 27 }).outcome).toBeNull();
  });

  test("a tie for the fewest points is played on, unless it is the last hand", () => {
    const isTied = (points) => points.filter((total) => total === Math.min(...points)).length > 1;
    const games = ALL.slice(0, 20).map((seed) => [
      playAtRandom(seed, { hands: 1, points: 1 }),
      playAtRandom(seed, { points: 1 }),
    ]);
    expect(games.some(([one]) => one.outcome.winners.length > 1)).toBe(true);
    for (const [oneHand, open] of games) {
      expect(open.view().handNumber > 1).toBe(isTied(oneHand.view().points));
      expect(open.outcome.winners).toHaveLength(1);
    }
  });
});

test.each([
  [suit("c"), "cards for 1 seat, not for 4"],
  [BY_SUIT.replace("2d ", ""), "hand 2 has 12 cards, not 13"],
  [BY_SUIT.replace("2d", "2c"), "2c is there twice"],
  [BY_SUIT.replace("2d", "JK"), "without jokers"],
])("a faulty deal is refused, %#", (deal, why) => expect(refusal(() => after({ deal }))).toContain(why));

test("cards are typed in French, where a bare c stays clubs", () => {
  const read = (typed) => hearts.readMove(hearts.translations.fr.moveNamed(typed));
  expect(["dp", "10co", "vca", "rt", "7c", "passer 3co dp a♦"].map(read)).toEqual([
    "Qs",
    "Th",
    "Jd",
    "Kc",
    "7c",
    "pass 3h Qs Ad",
  ]);
});
