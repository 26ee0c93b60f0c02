import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { after, tables } from "../../../test/holdem.ts";
import { holdem, Random, replay, Session } from "../../index.ts";
import { handsIn, historiesOf } from "./tools.ts";

const { seating, recordsFor } = holdem.rules;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const CHANGES = [
  "join",
  "join",
  "leave",
  "sit-out",
  "sit-in",
  "sit-in",
  "rebuy",
  "rebuy",
  "decline",
  "hand-over",
];
const BUSTS = { stacks: "100,100,10", blinds: "1,2", deal: "7c 2d / As Ah / Kc 3d", board: "Ad 9h 8s 4c Jd" };

const evenings = fc.tuple(tables, fc.nat(2), fc.nat(3)).map(([{ seed, options }, rebuys, doubleEvery]) => ({
  seed,
  options: { ...options, hands: 12, rebuys, doubleEvery },
}));

/** Plays with people coming and going at random, and gives each move as it is made. */
function* evening(runner, { options, seed }) {
  const random = Random.seeded(seed, "evening");
  const seats = [...options.stacks.keys()];
  const taken = seats.filter((seat) => seat < 2 || random.int(4) > 0);
  const opening = [...seating.opening(holdem.rules.options.resolve(options), taken)];
  for (let step = 0; step < 300 && !runner.outcome; step++) {
    const change = seating.moveFor(random.pick(CHANGES), random.pick(seats));
    const isChange = random.int(3) === 0 && seating.allows(runner.snapshot ?? runner, change);
    const calls = runner.toMove === null ? [] : ["c", "c", "c", "c", "c"];
    const choices = isChange ? [change] : [...runner.moves, ...calls];
    if (choices.length === 0 && opening.length === 0) continue;
    const move = opening.shift() ?? random.pick(choices);
    runner.play(move);
    yield move;
  }
}
const holds = (numRuns, check) => fc.assert(fc.property(evenings, check), { seed: 25, numRuns });

describe("with people coming and going at random", () => {
  test("no chip is lost or made", () => {
    holds(400, (setup) => {
      const game = holdem.start(setup);
      for (const move of evening(game, setup)) {
        const standings = seating.standings(game);
        expect(sum(standings.map(({ net }) => net)), move).toBe(0);
        expect(standings.every(({ chips }) => Number.isInteger(chips) && chips >= 0)).toBe(true);
        const { stacks, stacksAtDeal, pot, pots, bets, toMove } = game.view();
        expect(sum(stacks) + pot).toBe(sum(stacksAtDeal));
        if (toMove !== null) expect(sum(pots.map(({ chips }) => chips)) + sum(bets)).toBe(pot);
      }
      if (!game.outcome) return;
      expect(sum(game.outcome.payoffs)).toBe(0);
      for (const winner of game.outcome.winners) expect(game.view().seating[winner]).not.toBe("left");
    });
  });

  test("the big blind goes to the next player every hand, and nobody acts between the button and the blinds", () => {
    holds(300, (setup) => {
      const game = holdem.start(setup);
      const count = setup.options.stacks.length;
      let last;
      for (const move of evening(game, setup)) {
        if (move !== "deal") continue;
        const { positions, button, smallBlind, bigBlind } = game.view();
        const dealtAfter = (seat) =>
          Array.from({ length: count }, (_, step) => (seat + step + 1) % count).filter(
            (other) => positions[other],
          );
        if (last !== undefined) expect(bigBlind).toBe(dealtAfter(last)[0]);
        expect(bigBlind).not.toBe(last);
        expect(positions[bigBlind]).toBe("BB");
        if (dealtAfter(0).length === 2) expect(smallBlind).toBe(button);
        else expect(dealtAfter(button)[0]).toBe(positions[smallBlind] ? smallBlind : bigBlind);
        expect(new Set(positions.filter(Boolean)).size).toBe(dealtAfter(0).length);
        last = bigBlind;
      }
    });
  });

  test("the record replays, and each hand's history reads back with that hand's result", () => {
    holds(60, (setup) => {
      const session = new Session(holdem, setup);
      const results = new Map();
      const steps = evening(session, setup);
      while (!steps.next().done) {
        const { hand, street, toMove, stacks, stacksAtDeal } = session.view();
        if (street && toMove === null && !results.has(hand))
          results.set(
            hand,
            stacks.map((chips, seat) => chips - stacksAtDeal[seat]),
          );
      }
      const { record } = session;
      expect(replay(holdem, JSON.parse(JSON.stringify(record))).view()).toEqual(session.view());
      const histories = [...historiesOf(record)];
      for (const [hand, result] of results) {
        const read = replay(holdem, handsIn(histories[hand - 1])[0].read().record);
        const seats = read.record.names.map((name) => record.names.indexOf(name));
        expect(read.outcome?.payoffs, histories[hand - 1]).toEqual(seats.map((seat) => result[seat]));
      }
    });
  });

  test("a newcomer sees and keeps only the hands that began after they came", () => {
    holds(100, (setup) => {
      const game = holdem.start(setup);
      const [moves, arrivals] = [[], new Map()];
      for (const typed of evening(game, setup)) {
        moves.push(typed);
        const [, change, number] = /^(join|hand-over) (\d+)$/.exec(typed) ?? [];
        if (!change) continue;
        const seat = number - 1;
        expect(game.view(seat).hole).toEqual(game.view().hole);
        arrivals.set(seat, { since: moves.length, handsBefore: game.context.hand });
      }
      const { record } = new Session(holdem, setup, moves);
      for (const [seat, { since, handsBefore }] of arrivals) {
        const finished = game.context.hand - (game.toMove === null ? 0 : 1);
        const [own] = recordsFor(record, seat, since);
        expect(own?.options.deals.length ?? 0).toBe(Math.max(0, finished - handsBefore));
        if (!own) continue;
        const session = replay(holdem, JSON.parse(JSON.stringify(own)));
        expect(session.outcome).toEqual(game.outcome);
        if (game.toMove === null) expect(session.view(seat)).toEqual(game.view(seat));
      }
    });
  });
});

describe("the button", () => {
  const moves = ["deal", "raise 10", "fold", "call", "deal"];
  const options = holdem.rules.options.fromText(BUSTS);

  test("is dead by default, so nobody pays the big blind twice running", () => {
    expect(new Session(holdem, { options }, moves).view().bets).toEqual([2, 1, 0]);
  });

  test("moves in a record that doesn't name it", () => {
    const session = replay(holdem, { version: 1, game: "holdem", options, moves });
    expect([session.view().bets, session.record.options.button]).toEqual([[1, 2, 0], "moving"]);
  });

  test("leaves the small blind dead after the big blind goes, and is then dead itself", () => {
    const session = after({ players: "4" }, "fold, fold, fold, leave 2, deal");
    expect(session.view()).toMatchObject({ bets: [0, 0, 10, 0], positions: ["BTN", null, "BB", "UTG"] });
    for (const move of ["fold", "fold", "deal"]) session.play(move);
    expect(session.view()).toMatchObject({ bets: [0, 0, 5, 10], button: 1, toMove: 0 });
    expect(session.lastMove.sentences[0]).toBe("Hand 3: the button is dead.");
  });
});

test("blinds, antes and the least bet double, and the view says when", () => {
  const session = after({ doubleEvery: "2", antes: "1", hands: "4" }, "fold, deal");
  expect(session.view()).toMatchObject({ blinds: [5, 10], doublesAt: 3 });
  for (const move of ["fold", "deal"]) session.play(move);
  expect(session.view()).toMatchObject({ blinds: [10, 20], pot: 34, raise: { min: 40 }, doublesAt: null });
  expect(session.lastMove.sentences).toContain("The blinds double, to 10 and 20.");
});

describe("a rebuy", () => {
  const busted = () => after({ deal: "As Ah / 7c 2d", board: BUSTS.board, rebuys: "1" }, "all in, call");

  test("is asked for in turn, and counts against the payoff", () => {
    const session = busted();
    expect([session.outcome, session.toMove, session.moves]).toEqual([null, 1, ["rebuy", "decline"]]);
    session.play("rebuy");
    expect(session.view()).toMatchObject({ stacks: [400, 200], boughtIn: [200, 400], rebuysLeft: [1, 0] });
    session.play("end");
    expect(session.outcome).toEqual({ winners: [0], reason: "ended", payoffs: [200, -200] });
  });

  test("that is declined lets the last seat with chips win", () => {
    const session = busted();
    session.play("decline");
    expect(session.outcome).toEqual({ winners: [0], reason: "last-standing", payoffs: [200, -200] });
  });

  test("holds nobody up at an open table", () => {
    const moves = ["open 1 2 3", "deal", "all in", "fold", "call", "deal", "rebuy 3"];
    const session = new Session(holdem, { options: { ...BUSTS, rebuys: 1 } }, moves);
    expect(session.view()).toMatchObject({ hand: 2, inHand: [true, true, false], stacks: [97, 110, 10] });
    expect(() => session.play("rebuy 3")).toThrow("doesn't fit the table");
  });
});

test("those who leave keep their result and win nothing, and the last player wins even if down", () => {
  const session = after({ players: "3" }, "fold, fold, leave 2, leave 3");
  expect(session.outcome).toEqual({ winners: [0], reason: "last-player", payoffs: [-5, 5, 0] });
  expect(session.verdict).toBe("Ada wins, as the last player at the table after 1 hand.");
});

test("someone who leaves all in is still in the hand, and a newcomer to the seat gets none of it", () => {
  const options = { ...BUSTS, deal: "7c 2d / Kc 3d / As Ah" };
  const session = after(options, "all in, leave 3, join 3, fold, call, deal");
  expect(seating.standings(session.snapshot).map(({ seat, net }) => [seat, net])).toEqual([
    [0, -1],
    [1, -10],
    [2, 11],
    [2, 0],
  ]);
  expect(session.view().stacksAtDeal).toEqual([99, 90, 10]);
});

test.each([
  [{ players: [{ seat: 0, chips: 9 }, { seat: 1 }] }, "don't add up"],
  [{ players: [{ seat: 0 }, { seat: 0 }] }, "in one seat"],
  [{ players: [{ seat: 0 }, { seat: 2 }] }, "don't fit a table of 2"],
  [{ players: [{ seat: 0 }] }, "two players"],
])("a position with %j is refused", ({ players }, cause) => {
  const whole = players.map((player) => ({
    status: "playing",
    boughtIn: 5,
    rebuysLeft: 0,
    chips: 5,
    ...player,
  }));
  const position = { hand: 1, button: 0, smallBlind: 0, bigBlind: 1, players: whole };
  expect(() => holdem.start({ options: { position } })).toThrow(cause);
});
