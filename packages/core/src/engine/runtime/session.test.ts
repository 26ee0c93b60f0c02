import { describe, expect, test } from "vitest";
import { matchsticks } from "../../../test/matchsticks.ts";
import { refusal } from "../../../test/refusal.ts";
import { Match, replay, Session } from "../../index.ts";
import { range } from "../../basics/lists.ts";

const game = matchsticks();

function played(moves, setup) {
  const session = new Session(game, setup);
  for (const move of moves) session.play(move);
  return session;
}

test("a move is told, with its way through the transient states", () => {
  expect(played([], { names: ["Ada"] }).play("Two")).toEqual({
    move: "2",
    seat: 0,
    happenings: [{ type: "took", seat: 0, count: 2 }],
    sentences: ["Ada takes 2."],
    path: [
      { from: "choosing", to: "counting", guard: "enoughLeft", updates: ["take"] },
      { from: "counting", to: "choosing", guard: null, updates: ["pass"] },
    ],
  });
});

test("each kind of wrong move has its own code", () => {
  const session = played(["2", "2", "2"]);
  expect(refusal(() => session.play("3"))).toBe("unknown-move: Take 1 or 2.");
  expect(refusal(() => session.play(2))).toBe("unknown-move: A move is text, not 2.");
  expect(refusal(() => session.play("2"))).toBe(`illegal-move: "2" can't be played now. Play "1".`);
  session.play("1");
  expect(refusal(() => session.play("1"))).toMatch(/^game-over/);
});

test("an error in the machine comes to the surface, and the game goes on from before it", () => {
  const take = (draft, { count }) => {
    if (count === 2) throw new Error("snapped");
    draft.heap.sticks -= count;
  };
  const session = new Session(matchsticks({ take }));
  expect(refusal(() => session.play("2"))).toBe("bad-game: The game's machine failed: snapped");
  session.play("1");
  expect([session.view(), session.record.moves]).toEqual([{ sticks: 6 }, ["1"]]);
});

describe("setup", () => {
  test("seats are named for who sits in them", () => {
    expect(played([]).setup.names).toEqual(["Player 1", "Player 2"]);
    expect(played([], { seats: ["human", "perfect"] }).setup.names).toEqual(["Player", "Perfect"]);
    expect(played([], { seats: ["random", "human"], names: ["", " Bo "] }).setup.names).toEqual([
      "Computer",
      "Bo",
    ]);
  });

  test("a name may have 40 characters, however they are encoded", () => {
    expect(played([], { names: ["🎲".repeat(40)] }).nameOf(0)).toHaveLength(80);
  });

  test.each([
    [{ seats: ["human"] }, "seats: this game has 2 seats, but the list has 1."],
    [{ names: ["a", "b", "c"] }, "names: this game has 2 seats, but the list has 3."],
    [{ names: ["x".repeat(41)] }, /names: .* 1 to 40 characters/],
    [{ seed: "x".repeat(201) }, /seed: .* 1 to 200 characters/],
    [{ seed: 7 }, "seed: 7 is not text"],
    [{ options: { sticks: 1 } }, "sticks: 1 is not a whole number from 2 to 500."],
    [{ options: { stiks: 3 } }, 'there is no option "stiks". Did you mean "sticks"?'],
  ])("%j is refused", (setup, message) => {
    expect(refusal(() => new Session(game, setup))).toMatch(message);
  });
});

describe("undo and redo", () => {
  test("undo goes back to the person's last decision, and redo brings the bot's answer back too", () => {
    const session = played(["1", "2", "1", "1"], { seats: ["human", "random"] });
    const end = session.snapshot.context;
    session.undo();
    expect([session.record.moves, session.lastMove.sentences]).toEqual([["1", "2"], ["Computer takes 2."]]);
    session.redo();
    expect(session.snapshot.context).toEqual(end);
  });

  test("there is nothing to undo before a person has moved", () => {
    const session = played(["1"], { seats: ["random", "human"] });
    expect([session.canUndo, session.undo(), session.redo(), session.moveCount]).toEqual([
      false,
      false,
      false,
      1,
    ]);
  });

  test("every earlier state comes back exactly, chance included, however long the game", () => {
    const session = played([], { options: { sticks: 150 } });
    const contexts = range(150).map(() => {
      const { context } = session.snapshot;
      session.play("1");
      return context;
    });
    for (const context of contexts.toReversed()) {
      session.undo();
      expect(session.snapshot.context).toEqual(context);
    }
    for (const context of contexts) {
      expect(session.snapshot.context).toEqual(context);
      session.redo();
    }
    expect(session.verdict).toBe("Player 2 wins.");
  });

  test("a new move ends what could be redone, and a refused one doesn't", () => {
    const session = played(["1"]);
    session.undo();
    refusal(() => session.play("9"));
    expect(session.canRedo).toBe(true);
    session.play("2");
    expect(session.canRedo).toBe(false);
  });
});

describe("records", () => {
  const record = { version: 1, game: "matchsticks", moves: ["1", "2"] };

  test("are written in full", () => {
    expect(played(["one"], { seed: "7" }).record).toEqual({
      version: 1,
      game: "matchsticks",
      options: { sticks: 7 },
      seed: "7",
      seats: ["human", "human"],
      names: ["Player 1", "Player 2"],
      moves: ["1"],
    });
  });

  test("need only a version, a game and moves", () => {
    expect(replay(game, record).record).toEqual(played(["1", "2"], { seed: "0" }).record);
  });

  test("keep a forfeit", () => {
    const session = played(["1"]);
    session.forfeit(1, "It threw.");
    const replayed = replay(game, session.record);
    expect(replayed.outcome).toEqual({ winners: [0], reason: "forfeit" });
    expect(replayed.verdict).toBe("Player 2 forfeits: It threw.");
  });

  test.each([
    [{ moves: ["1", "9"] }, "unknown-move: Move 2: Take 1 or 2."],
    [{ moves: ["2", "2", "2", "1", "1"] }, /^game-over: Move 5: /],
    [{ moves: ["1", 2] }, "bad-record: Move 2 should be text, not 2."],
    [{ moves: undefined }, /^bad-record: .*"moves"/],
    [{ moves: Array(1_000_001).fill("1") }, "bad-record: The record has more than 1,000,000 moves."],
    [{ version: 2, moves: 5 }, /^newer-version: The record has version 2/],
    [{ version: "1" }, `bad-record: The record's "version" should be the number 1, not "1".`],
    [{ game: "war" }, 'bad-record: The record is of "war", not of "matchsticks".'],
    [{ sead: "1" }, 'bad-record: A record has no field "sead". Did you mean "seed"?'],
    [{ options: [] }, /^bad-option: options: /],
    [{ forfeit: { seat: 5, why: "" } }, /no seat 5/],
  ])("with a fault are refused (%#)", (fault, message) => {
    expect(refusal(() => replay(game, { ...record, ...fault }))).toMatch(message);
  });
});

describe("a loaded game", () => {
  const setup = { options: { sticks: 300 }, seats: ["human", "random"], seed: "s" };
  const spellings = (count) => range(count).map((index) => ["1", "Two", " one ", "2", "1"][index % 5]);
  const seen = (session) => [
    session.snapshot.value,
    session.snapshot.status,
    session.snapshot.context,
    session.record,
    session.lastMove,
    session.happeningsFor(0),
    session.verdict,
  ];

  test.each([0, 1, 2, 64, 65, 66, 129, 200])(
    "of %i moves is the played one, at every undo and redo",
    (count) => {
      const original = played(spellings(count), setup);
      const loaded = replay(game, { ...original.record, moves: spellings(count) });
      expect(seen(loaded)).toEqual(seen(original));
      for (const step of ["undo", "redo"]) {
        while (original[step]()) {
          expect(loaded[step]()).toBe(true);
          expect(seen(loaded)).toEqual(seen(original));
        }
        expect(loaded[step]()).toBe(false);
      }
    },
  );

  test("tells its last move and its next, with their ways through the chart", () => {
    const loaded = new Session(game, { options: { sticks: 101 } }, Array(100).fill("1"));
    const told = ({ sentences, path }) => [...sentences, ...path.map(({ to }) => to)];
    expect(told(loaded.lastMove)).toEqual(["Player 2 takes 1.", "counting", "choosing"]);
    expect(told(loaded.play("1"))).toEqual(["Player 1 takes 1.", "counting", "over"]);
    expect(loaded.verdict).toBe("Player 1 wins.");
  });

  test("narrates no move but the last", () => {
    const told = [];
    const telling = matchsticks({ words: { tell: (happening) => String(told.push(happening)) } });
    new Session(telling, setup, [...Array(100).fill("1"), "2"]);
    expect(told).toEqual([{ type: "took", seat: 0, count: 2 }]);
  });

  test("names the move at fault, however far in", () => {
    const take = (draft, { count }) => {
      draft.heap.sticks -= count;
      if (count === 2) throw new Error("snapped");
    };
    const load = (broken, ones, next) =>
      refusal(() => new Session(broken, setup, [...Array(ones).fill("1"), next, "1", "1"]));
    expect(load(game, 128, "9")).toBe("unknown-move: Move 129: Take 1 or 2.");
    expect(load(game, 299, "2")).toMatch(/^illegal-move: Move 300: /);
    expect(load(game, 300, "1")).toMatch(/^game-over: Move 301: /);
    expect(load(matchsticks({ take }), 70, "2")).toMatch(/^bad-game: Move 71: .*snapped/);
  });

  test("leaves alone a context that its machine shares", () => {
    const heap = { sticks: 7 };
    new Session(matchsticks({ context: () => ({ heap }) }), {}, ["1", "1", "1"]);
    expect(heap).toEqual({ sticks: 7 });
  });
});

describe("a match", () => {
  test("scores wins, follows an undo, and derives each seed from the first", () => {
    const start = () => new Match(played(["2"], { options: { sticks: 2 }, seed: "s" }));
    const match = start();
    match.next().play("1");
    expect(match.scores).toEqual([1, 0]);
    match.session.play("1");
    expect([match.scores, match.gameNumber]).toEqual([[1, 1], 2]);
    match.session.undo();
    expect(match.scores).toEqual([1, 0]);
    expect(match.session.setup.seed).toBe(start().next().setup.seed);
    expect(match.session.setup.seed).not.toBe("s");
  });

  test("gives everyone a point for a draw", () => {
    const drawn = matchsticks({ rules: { outcome: () => ({ winners: [], reason: "draw" }) } });
    const match = new Match(new Session(drawn, { options: { sticks: 2 } }));
    match.session.play("2");
    expect(match.scores).toEqual([1, 1]);
  });
});
