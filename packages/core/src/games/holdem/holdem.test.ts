import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { after, optionsOf, playAtRandom, tables } from "../../../test/holdem.ts";
import { Deck, holdem, Match, Random, Session } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const PROPERTY = { seed: 1, numRuns: 60 };

function redrawSecrets(room, random, viewer) {
  const hidden = room.places.filter(
    ({ seat, status }) => seat !== viewer && !(room.isShown && status === "in"),
  );
  const shown = room.runout.slice(0, room.boardSize);
  const seen = [...shown, ...room.places.flatMap((place) => (hidden.includes(place) ? [] : place.cards))];
  const deck = Deck.of(random.shuffle(new Deck().cards.filter((card) => !seen.includes(card))));
  for (const place of hidden) place.cards = place.cards.map(() => deck.draw());
  room.runout = room.runout.map((card, index) => (index < room.boardSize ? card : deck.draw()));
}

test("hold'em conforms", () => {
  const options = [
    { stacks: [30, 7, 55, 12, 90], blinds: [2, 4, 8], antes: 1 },
    { stacks: [9, 40, 40], blinds: [5, 10], antes: [0, 10] },
    { stacks: [4, 6, 9], rebuys: 1, doubleEvery: 2 },
  ];
  assertConforms(holdem, { games: 10, maxMoves: 40, options, redrawSecrets });
});

test("the golden transcript", async () => {
  const options = { stacks: [120, 30, 80, 200], blinds: [1, 2], antes: [0, 2], hands: 3 };
  const moves = "deal, raise 6, call, fold, call, check, bet 10, fold, fold, deal, call, call, call, check"
    .split(", ")
    .concat("check, check, check, check, raise 8, all in, all in, all in".split(", "));
  const names = ["Ada", "Bo", "Cy", "Di"];
  await expect(transcript(holdem, { options, seed: "7", names, moves })).toMatchFileSnapshot(
    "transcript.txt",
  );
});

test("no chip is ever lost or made, by play or by a forfeit", () => {
  const isSound = ({ options, seed }) => {
    const game = holdem.start({ options, seed });
    for (const move of playAtRandom(game, seed)) {
      const { stacks, pot, pots, bets, toMove } = game.view();
      expect(sum(stacks) + pot, move).toBe(sum(options.stacks));
      expect(stacks.every((chips) => Number.isInteger(chips) && chips >= 0)).toBe(true);
      if (toMove !== null) expect(sum(pots.map(({ chips }) => chips)) + sum(bets)).toBe(pot);
      expect(sum(holdem.rules.forfeitPayoffs(game, toMove ?? 0))).toBe(0);
    }
    expect(sum(game.outcome.payoffs)).toBe(0);
  };
  fc.assert(fc.property(tables, isSound), { ...PROPERTY, numRuns: 300 });
});

test("no seat is shown a card that is still to come, or a rival's before a showdown, or a folded one ever", () => {
  const keepsSecrets = ({ options, seed }) => {
    const session = new Session(holdem, { options, seed });
    for (const move of playAtRandom(session, seed)) {
      const { places, runout, boardSize, isShown } = session.snapshot.context;
      for (const viewer of [null, 0, places.length - 1]) {
        const { lastMove } = session.happeningsFor(viewer);
        const sentences = lastMove.map((happening) => holdem.words.tell(happening, session.nameOf));
        const seen = JSON.stringify([
          session.view(viewer),
          lastMove,
          sentences,
          holdem.words.picture(session.view(viewer), session.nameOf),
        ]);
        const hidden = places.filter(({ seat, status }) => seat !== viewer && !(isShown && status === "in"));
        const secrets = [...hidden.flatMap(({ cards }) => cards), ...runout.slice(boardSize)];
        expect(
          secrets.filter(({ code, short }) => seen.includes(`"${code}"`) || seen.includes(short)),
          move,
        ).toEqual([]);
      }
    }
  };
  fc.assert(fc.property(tables, keepsSecrets), { ...PROPERTY, numRuns: 30 });
});

describe("the shuffle", () => {
  const cardsOf = ({ context }) => `${context.runout} ${context.places[0].cards}`;

  test("deals a seed's cards however the earlier hands went, even with a seat gone", () => {
    const [folded, busted] = [
      ["fold", "fold"],
      ["all in", "call", "fold"],
    ].map((moves) =>
      after(
        { stacks: "100,100,20", deal: "As Ah / 7c 2d / Ks Kh", board: "3c 8d 9h Jc 4s" },
        [...moves, "deal"].join(", "),
      ),
    );
    expect(busted.view().positions[2]).toBeNull();
    expect(cardsOf(busted.snapshot)).toBe(cardsOf(folded.snapshot));
  });

  test("favours no card in any place", () => {
    const counts = Array.from({ length: 25 }, () => Array(52).fill(0));
    const game = holdem.start({ options: { players: 10, stacks: 1000, hands: 5200 } });
    while (!game.outcome) {
      game.play("deal");
      const { runout, places } = game.context;
      [...runout, ...places.flatMap(({ cards }) => cards)].forEach(
        ({ index }, place) => counts[place][index]++,
      );
      while (game.toMove !== null) game.play("fold");
    }
    // With 25 × 51 degrees of freedom, chi-square has a mean of 1,275 and a deviation of about 51.
    expect(Math.abs(sum(counts.flat().map((count) => (count - 100) ** 2 / 100)) - 1275)).toBeLessThan(200);
  });
});

test("an imagined position keeps what the seat knows, and deals the rest afresh", () => {
  const session = after({ deal: "As Ah / Ks Kh", board: "2c 3d 4h 5s 6c" }, "call, check");
  const random = Random.seeded("1");
  const imagined = Array.from({ length: 20 }, () => holdem.imagine(session.view(0), 0, random));
  for (const position of imagined) expect(position.view(0)).toEqual(session.view(0));
  expect(new Set(imagined.map((position) => position.view(1).hole[1].join())).size).toBeGreaterThan(15);
});

test("a forfeit gives the others their chips back, and all of the forfeiter's to share", () => {
  const session = after({ stacks: "100,100,51" }, "raise 30, call");
  session.forfeit(2, "It left.");
  expect(session.outcome).toEqual({ winners: [0, 1], reason: "forfeit", payoffs: [26, 25, -51] });
});

test("with two decimals, a chip is a cent wherever it is shown", () => {
  const session = after({ stacks: "2500,1999", blinds: "10,25", decimals: "2", hands: "1" }, "raise 70");
  expect(session.lastMove.sentences).toEqual(["Bo raises to 0.70."]);
  expect(session.view()).toMatchObject({ stacks: [24.75, 19.29], pot: 0.95, toCall: 0.45 });
  session.play("fold");
  expect(session.outcome.payoffs).toEqual([-0.25, 0.25]);
});

test.each([
  [{ stacks: "100,100", players: "3" }, "stacks: it lists 2 seats, but there are 3 players."],
  [{ stacks: "0" }, "stacks: 0 is not a whole number of chips"],
  [{ stacks: "1.5" }, `stacks: "1.5" is not`],
  [{ antes: "1,000" }, `antes: "000" is not`],
  [{ blinds: "2" }, "there is no big blind"],
  [{ blinds: "3,2" }, "the small blind is more than the big one."],
  [{ deal: "As / Kd Kh" }, "seat 1 has 1 card, not two."],
  [{ deal: "As JK / Kd Kh" }, "joker"],
  [{ deal: "As Ah / Kd As" }, "deal: The card As is there twice."],
  [{ deal: "As Ah / Kd Kh", board: "2c Kd" }, "board: The card Kd is there twice."],
  [{ board: "2c 3c 4c 5c 6c 7c" }, "up to five cards"],
])("the options %o are refused", (texts, message) => {
  expect(() => optionsOf(texts)).toThrow(message);
});

test("with decimals, moves and refusals stay in chips, and a match's score stays exact", () => {
  const match = new Match(new Session(holdem, { options: { decimals: 2, blinds: [10, 20], hands: 1 } }));
  match.session.play("deal");
  expect(() => match.session.play("raise 2")).toThrow("a total from 40 to 200.");
  match.session.play("fold");
  const playNext = (...moves) => moves.reduce((session, move) => (session.play(move), session), match.next());
  playNext("deal", "raise 40", "fold");
  expect(match.session.view().history[0]).toMatchObject({ move: "raise 40", bet: 0.4 });
  expect(match.scores).toEqual([-0.1, 0.1]);
  for (let game = 0; game < 4; game++) playNext("deal", "fold");
  expect(match.scores).toEqual([0.3, -0.3]);
});
