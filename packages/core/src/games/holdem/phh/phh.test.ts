import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { describe, expect, test } from "vitest";
import { playAtRandom, tables } from "../../../../test/holdem.ts";
import { holdem, replay, Session } from "../../../index.ts";
import { handsIn, historiesOf } from "../tools.ts";

const DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 ????";
const BOARD = "d db 3c8d9h, d db Jc, d db 4s";
const ALL_IN = `${DEAL}, p3 f, p1 cbr 100, p2 cc`;

function history(actions, fields = {}) {
  const table = { antes: [0, 0, 0], blinds_or_straddles: [1, 2, 0], starting_stacks: [100, 100, 100] };
  return stringify({ variant: "NT", ...table, min_bet: 2, actions: actions.split(", "), ...fields });
}

/** Every hand that a test reads is also written, and must read back as it was. */
function read(actions, fields) {
  const { record, notes } = handsIn(history(actions, fields))[0].read();
  const session = replay(holdem, record);
  const view = session.view();
  const written = [...historiesOf(record)].join("");
  const again = replay(holdem, handsIn(written)[0].read().record);
  expect([again.outcome, again.view(), again.record.moves]).toEqual([session.outcome, view, record.moves]);
  const note = notes.map(({ message }) => message).join(" ");
  return {
    ...view,
    record,
    note,
    written,
    session,
    outcome: session.outcome,
    payoffs: session.outcome?.payoffs,
  };
}

test("a hand becomes a game of one hand, with the players' names", () => {
  const { record, stacks, note } = read(`${ALL_IN} # a cooler, # only a comment, p1 sm -, ${BOARD}`, {
    players: ["Ada", "Bo", "C".repeat(99)],
    finishing_stacks: [200, 0, 100],
  });
  expect(record).toMatchObject({
    names: ["Ada", "Bo", "C".repeat(40)],
    moves: ["deal", "fold", "raise 100", "call"],
  });
  expect({ stacks, note }).toEqual({ stacks: [200, 0, 100], note: "" });
});

test("cards that are shown replace unknown ones", () => {
  const { stacks, hole } = read(`${DEAL}, p3 cbr 100, p1 f, p2 cc, ${BOARD}, p3 sm JsJh`);
  expect({ stacks, shown: hole[2] }).toEqual({ stacks: [99, 0, 201], shown: ["Js", "Jh"] });
});

test("a mucked hand loses, even the best, and the last to muck has already won", () => {
  expect(read(`${ALL_IN}, ${BOARD}, p2 sm -, p1 sm`)).toMatchObject({
    stacks: [0, 200, 100],
    hole: [["??", "??"], ["Ks", "Kh"], null],
  });
  expect(read(`${ALL_IN}, ${BOARD}, p1 sm, p2 sm`).stacks).toEqual([0, 200, 100]);
});

test("a check that nobody could answer is skipped", () => {
  const actions = `${DEAL}, p3 f, p1 cbr 50, p2 cc, d db 3c8d9h, p1 cc, d db Jc, p1 cc, d db 4s, p1 cc`;
  expect(read(actions, { starting_stacks: [100, 50, 100] }).stacks).toEqual([150, 0, 100]);
});

test("heads up, p2 posts the first blind and the first ante, and cents stay cents", () => {
  const fields = { antes: [0, 0.05], blinds_or_straddles: [0.1, 0.25], starting_stacks: [25, 19.99] };
  expect(read("p2 cbr 0.7, p1 f", { ...fields, min_bet: 0.25 }).stacks).toEqual([24.7, 20.29]);
});

describe("a showdown", () => {
  const CALLED = `p3 f, p1 cbr 10, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db Qs, p1 cc, p2 cc, d db 3c, p1 cc, p2 cc`;
  const JACK_HIGH = `${CALLED}, p1 sm Jh4d, p2 sm ????`;

  test.each([
    [`${CALLED}, p1 sm ????, p2 sm ????`, {}, "neither the cards of Player 1 and Player 2 nor who won"],
    [JACK_HIGH, {}, "neither the cards of Player 2 nor who won"],
    [`${CALLED}, p1 sm Jh4d, p2 sm As??`, {}, "the cards of Player 2"],
    [JACK_HIGH, { winnings: [0, 0, 0] }, "the cards of Player 2"],
    [JACK_HIGH, { winnings: [0, 0, 20] }, `"winnings" can't have come from this hand`],
    [JACK_HIGH, { winnings: [0, 21, 0] }, `"winnings" can't have come from this hand`],
    [ALL_IN, {}, "neither the whole board nor who won"],
    [`${ALL_IN}, d db 3c8d9h`, { finishing_stacks: [0, 0, 100] }, "neither the whole board nor who won"],
    [`${DEAL}, p3 cc`, {}, "stops before the hand is over"],
  ])("%s with %o has no outcome", (actions, fields, why) => {
    const { outcome, note, pots, written } = read(actions, fields);
    expect({ outcome, winners: pots.flatMap(({ winners }) => winners) }).toEqual({
      outcome: null,
      winners: [],
    });
    expect(note).toContain(why);
    expect(written).not.toMatch(/finishing_stacks|winnings|db \?/);
  });

  test("that is undecided is void if someone plays on", () => {
    const { session, written } = read(JACK_HIGH);
    session.play(session.moves[0]);
    expect(session.outcome).toMatchObject({ winners: [], payoffs: [0, 0, 0] });
    expect([...historiesOf(session.record)]).toEqual([written]);
  });

  test.each([
    [JACK_HIGH, { winnings: [0, 20, 0] }, [-10, 10, 0], /^$/],
    [JACK_HIGH, { finishing_stacks: [90, 110, 100] }, [-10, 10, 0], /^$/],
    [JACK_HIGH, { finishing_stacks: [90, 110.00000000001, 100] }, [-10, 10, 0], /^$/],
    [
      JACK_HIGH,
      { winnings: [0, 19.05, 0] },
      [-10, 9.05, 0],
      /^[^.]* 19.05 of a pot of 20, .* 0.95 as rake.$/,
    ],
    [`${CALLED}, p1 sm Jh4d, p2 sm`, {}, [10, -10, 0], /^$/],
    [ALL_IN, { winnings: [0, 200, 0] }, [-100, 100, 0], /^$/],
    [`${ALL_IN}, ${BOARD}`, { finishing_stacks: [195, 0, 100] }, [95, -100, 0], /^[^.]* 5 as rake.$/],
    [
      `${ALL_IN}, ${BOARD}`,
      { winnings: [100, 100, 0] },
      [0, 0, 0],
      /100, 100 and 0.* would pay 200, 0 and 0/,
    ],
    [`${ALL_IN}, ${BOARD}`, { finishing_stacks: [500, 0, 100] }, [100, -100, 0], /"finishing_stacks" can't/],
    // These winnings count the 4 that nobody matched.
    ["p3 cbr 6, p1 f, p2 f", { winnings: [0, 0, 9] }, [-1, -2, 3], /^$/],
    ["p3 f, p1 f", { winnings: [0, 3, 0] }, [-1, 1, 0], /^$/],
  ])("%s with %o pays %o", (actions, fields, payoffs, note) => {
    expect(read(actions, fields)).toMatchObject({ payoffs, note: expect.stringMatching(note) });
  });

  test("is told with the rake, and gives no reason that the cards don't bear out", () => {
    const told = (actions, winnings) => {
      const { session } = read(actions, { winnings });
      return [...session.lastMove.sentences, session.verdict].join(" ");
    };
    expect(told(JACK_HIGH, [0, 19, 0])).toContain(
      "Player 2 wins the pot of 20, and takes 19 after the rake. Player 2",
    );
    expect(told(JACK_HIGH, [9, 9, 0])).toContain(
      "and take 9 and 9. After 1 hand and the rake, nobody is up.",
    );
    expect(told(`${ALL_IN}, ${BOARD}`, [195, 0, 0])).toContain("It is decided by");
    expect(told(`${ALL_IN}, ${BOARD}`, [0, 200, 0])).not.toContain("It is decided by");
  });

  test.each([
    [
      [60, 0, 157],
      [[0], [2]],
    ],
    [
      [0, 110, 110],
      [
        [1, 2],
        [1, 2],
      ],
    ],
    [
      [20, 100, 100],
      [
        [0, 1, 2],
        [1, 2],
      ],
    ],
    [
      [220, 0, 0],
      [[], []],
    ],
  ])("with a side pot and winnings of %j goes to %j", (winnings, winners) => {
    const { pots } = read(`p3 cbr 100, p1 cc, p2 cc, ${BOARD}`, {
      starting_stacks: [20, 100, 100],
      winnings,
    });
    expect(pots.map((pot) => pot.winners)).toEqual(winners);
  });
});

test("unknown stacks cover every bet, and are written as unknown", () => {
  const fields = { starting_stacks: [Infinity, 50, Infinity], finishing_stacks: [Infinity, 0, Infinity] };
  const { payoffs, note, written, session } = read(
    "p3 cbr 1000, p1 cbr 9000, p2 cc, p3 cbr 90000, p1 f, d db 3c8d9h",
    {
      ...fields,
      winnings: [0, 150, 17_900],
    },
  );
  expect(payoffs).toEqual([-9000, 100, 8900]);
  expect(note).toMatch(/^A stack shown as \? is not in the history.*has 1,000,000 in its place/);
  expect(parse(written)[1]).toMatchObject({ ...fields, finishing_stacks: [Infinity, 150, Infinity] });
  expect(session.outcome.reason).toBe("hands-played");
});

test.each([
  [{ blinds_or_straddles: [1, 2, -2] }, "p3 cc, p1 cbr 6, p2 f, p3 f", [4, -2, -2]],
  [{ blinds_or_straddles: [0, 2, -2] }, "p3 cbr 4, p1 f, p2 f", [0, -2, 2]],
  [{ blinds_or_straddles: [2, 0, 0] }, "p2 cbr 4, p3 f, p1 f", [-2, 2, 0]],
  [{ blinds_or_straddles: [0, 0, 0], antes: [1, 1, 1] }, "p1 cc, p2 cbr 2, p3 f, p1 f", [-1, 2, -1]],
  [{ min_bet: 1 }, "p3 cbr 3, p1 f, p2 cc, d db 3c8d9h, p2 cbr 1, p3 f", [-1, 4, -3]],
  [{ variant: " nt" }, "p3 f, p1 f", [-1, 1, 0]],
])("%o is played", (fields, actions, payoffs) => {
  const hand = read(actions, fields);
  expect(hand.payoffs).toEqual(payoffs);
  expect(parse(hand.written)[1]).toMatchObject({ ...fields, variant: "NT" });
});

test.each([
  [true, 2],
  [false, 10],
  [undefined, 10],
])("with ante trimming %s, a seat that antes 1 of 5 wins %i", (trimming, payoff) => {
  const fields = { antes: [5, 5, 5], starting_stacks: [100, 100, 1], ante_trimming_status: trimming };
  expect(read(`d dh p2 7c2d, d dh p3 AsAh, p1 f, ${BOARD}`, fields).payoffs[2]).toBe(payoff);
});

test.each([
  "hand = 123456789012345678901234567890",
  "time = 24:00:00",
  "table = 'O'Brien'",
  "day = 07\r\nday = 08\r",
  "seats = [\n1,\n2]\ntime = 9:05",
  "players = [1, [], 'Cy', 'Di']",
  "winnings = 'unknown'\nfinishing_stacks = [nan, -1]",
  "[_source]\nurl = 'x'",
])("%j spoils nothing", (lines) => {
  const hands = handsIn(`[1]\n${history("p3 f, p1 f")}\n${lines}\n`);
  expect(hands.map((hand) => replay(holdem, hand.read().record).outcome.payoffs)).toEqual([[-1, 1, 0]]);
});

test.each([
  [{ recorded: { mucked: [2] }, hands: 1 }, "don't fit a table of 2"],
  [{ recorded: { winnings: [1] }, hands: 1 }, "don't fit a table of 2"],
  [{ recorded: {} }, "for a game of one hand"],
  [{ recorded: "{" }, "is not an object with"],
  [{ blinds: 2 }, "there is no big blind"],
])("the options %o are refused", (options, cause) => {
  expect(() => holdem.start({ options })).toThrow(cause);
});

test.each([
  ["p3 f", { variant: "PO" }, `"PO", pot-limit Omaha`],
  ["p3 f", { starting_stacks: undefined }, `It has no "starting_stacks".`],
  ["p3 f", { antes: [0, "x", 0] }, `Its "antes" should be a list of amounts`],
  ["p3 f", { antes: [0, 0, 0, 0] }, "4 entries, for 3 players"],
  ["p3 f", { starting_stacks: [100, 0, 100] }, `Its "starting_stacks" can't be played`],
  ["p3 f", { min_bet: "two" }, `Its "min_bet" should be an amount`],
  ["p3 f", { blinds_or_straddles: [0, 0, 0] }, "neither blinds nor antes"],
  ["p3 cbr 6", { min_bet: 4.5 }, "from 6.5 to 100"],
  ["p3 f, p2 f", {}, `Action 2, "p2 f": It is p1's turn.`],
  ["p3 f, p4 f", {}, "The players are p1 to p3."],
  ["p3 sd", {}, `Action 1, "p3 sd": It is not an action`],
  ["p3 cbr 3", {}, `Action 1, "p3 cbr 3": A raise here is to a total from 4 to 100.`],
  ["p3 cbr 4.125", {}, "more than 2 decimals"],
  ["p3 cc, d db 3c8d9h", {}, "p1 has yet to act."],
  ["p3 f, p1 cc, p2 cc, p1 cbr 2", {}, "The board's next cards come first."],
  ["p3 f, p1 f, p2 cbr 9", {}, "The betting is over."],
  [`${DEAL}, d db As2c3c`, {}, `Action 4, "d db As2c3c": The card As is there twice.`],
  [`${DEAL}, p1 sm AsAd`, {}, "p1 was dealt AsAh."],
  ["d dh p1 AsAhAd", {}, "is two cards"],
])("%s with %o is refused", (actions, fields, message) => {
  expect(() => read(actions, fields)).toThrow(message);
});

test.each([
  ["time = 9:05\nantes = [0,, 0]", "Line 2: it is not TOML"],
  ["", "There is no hand history in it."],
  ["\nPokerStars Hand #1: Hold'em", "Line 2: it is not TOML"],
])("the file %j is refused", (text, message) => {
  expect(() => handsIn(text)).toThrow(message);
});

test("every hand of any game reads back to the same stacks", () => {
  const readsBack = ({ options, seed }, decimals) => {
    const session = new Session(holdem, { options: { ...options, decimals }, seed, names: [`"A" \\ #1`] });
    const endings = [];
    for (const move of playAtRandom(session, seed)) {
      const { toMove, positions, stacks } = session.view();
      if (toMove === null) endings.push([move, stacks.filter((_, seat) => positions[seat]).toSorted()]);
    }
    const hands = handsIn([...historiesOf(session.record)].join("\n")).map((hand) => hand.read());
    expect(hands.map(({ record }) => replay(holdem, record).view().stacks.toSorted())).toEqual(
      endings.map(([, stacks]) => stacks),
    );
    expect(hands.flatMap(({ notes }) => notes)).toEqual([]);
  };
  fc.assert(fc.property(tables, fc.constantFrom(0, 2), readsBack), { seed: 1, numRuns: 60 });
});

test("a hand that is still being played is written without its cards", () => {
  const record = replay(holdem, { version: 1, game: "holdem", moves: ["deal", "call"] }).record;
  expect([...historiesOf(record, 7)]).toEqual([expect.stringMatching(/^\[7\][^]*"d dh p2 \?{4}", "p2 cc"/)]);
});
