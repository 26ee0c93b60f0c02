import fc from "fast-check";
import { expect, test } from "vitest";
import { after, playAtRandom, tables } from "../../../test/holdem.ts";
import { holdem, recordsIn, replay, Session } from "../../index.ts";
import { handsIn, historiesOf } from "./tools.ts";

const { recordsFor } = holdem.rules;
const cardsIn = (text) => text.match(/[2-9TJQKA][shdc]/g) ?? [];

/** A game that is stopped anywhere, perhaps by a forfeit, with what one seat saw after each move. */
const stoppedGames = fc
  .tuple(tables, fc.nat(9), fc.integer({ min: 1, max: 90 }), fc.boolean())
  .map(([{ options, seed }, anySeat, length, isForfeited]) => {
    const seat = anySeat % options.stacks.length;
    const session = new Session(holdem, { options, seed: `secret ${seed}`, names: ["Eve", "Bo"] });
    const views = [];
    const moves = playAtRandom(session, seed);
    while (views.length < length && !moves.next().done) views.push(session.view(seat));
    if (isForfeited && !session.outcome) session.forfeit(session.toMove ?? 0, "Left.");
    const kept = session.outcome ? views.length : views.findLastIndex(({ toMove }) => toMove === null) + 1;
    const endings = views.slice(0, kept).filter(({ toMove }, move) => toMove === null || move === kept - 1);
    return { record: session.record, outcome: session.outcome, seat, views: views.slice(0, kept), endings };
  });
const holds = (check) => fc.assert(fc.property(stoppedGames, check), { seed: 1, numRuns: 80 });

test("a seat's record gives it the same views and the same outcome", () => {
  holds(({ record, outcome, seat, views }) => {
    const records = recordsFor(record, seat);
    expect(records).toHaveLength(views.length > 0 ? 1 : 0);
    for (const own of records) {
      const session = replay(holdem, recordsIn(JSON.stringify(own))[0].data);
      expect(session.outcome).toEqual(outcome);
      expect(session.record).toEqual({ ...own, names: record.names, seats: record.seats });
      const game = holdem.start(own);
      expect(own.moves.map((move) => (game.play(move), game.view(seat)))).toEqual(views);
    }
  });
});

test("it holds no card that the seat didn't see, and nothing of the seed", () => {
  holds(({ record, seat, endings }) => {
    for (const { options, seed, ...rest } of recordsFor(record, seat)) {
      const { deals, ...stakes } = options;
      expect(deals.map(cardsIn)).toEqual(endings.map(({ hole, board }) => cardsIn([hole, board].join())));
      expect([stakes, seed]).toEqual([record.options, "0"]);
      expect(JSON.stringify(rest)).not.toContain("secret");
    }
  });
});

test("its hand histories have the seat's cards, and each hand's payoffs", () => {
  holds(({ record, seat, endings }) => {
    const histories = recordsFor(record, seat).flatMap((own) => [...historiesOf(own)]);
    expect(histories).toHaveLength(endings.length);
    endings.forEach(({ hole, board, stacks, stacksAtDeal, positions, toMove, button, smallBlind }, hand) => {
      const session = replay(holdem, handsIn(histories[hand])[0].read().record);
      const seats = session.record.names.map((name) => record.names.indexOf(name));
      expect(new Set(cardsIn(histories[hand]))).toEqual(new Set(cardsIn([hole, board].join())));
      // A history lists only those who were dealt in, so it has no dead button or blind to name the rest from.
      if (positions[button] && positions[smallBlind])
        expect(session.view().positions).toEqual(seats.map((other) => positions[other]));
      expect(session.outcome?.payoffs).toEqual(
        toMove === null ? seats.map((other) => stacks[other] - stacksAtDeal[other]) : undefined,
      );
    });
  });
});

test("games that differ only in what a seat never saw give it the same record", () => {
  const ownOf = (deal, board) => recordsFor(after({ deal, board }, "call, check, raise 20, fold").record, 0);
  const own = ownOf("As Kd / 2c 2h", "Kh 7h 3c 9s 9d");
  expect(own).toEqual(ownOf("As Kd / Qc Jh", "Kh 7h 3c 4s 5d"));
  expect(own[0].options.deals).toEqual(["AsKd/????/Kh7h3c"]);
});

test.each([
  [{ deals: "AsKd/????/; AsKd/Kh7h3c" }, "hand 2 should have two cards for each of 2 seats"],
  [{ deals: "AsKd/????/As7h3c" }, "The card As is there twice."],
  [{ deals: "AsKd/????/", board: "2c" }, "can't be given with deal or board"],
])("%o is refused", (options, cause) => {
  expect(() => holdem.start({ options })).toThrow(cause);
});
