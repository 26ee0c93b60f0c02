import fc from "fast-check";
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { playAtRandom, tables } from "../../test/holdem.ts";
import { holdem, replay, Session } from "../index.ts";
import { handsIn, historiesOf } from "../internal/phh.ts";

const DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 ????";
const BOARD = "d db 3c8d9h, d db Jc, d db 4s";
const ALL_IN = `${DEAL}, p3 f, p1 cbr 100, p2 cc`;

function history(actions, fields = {}) {
  const table = { antes: [0, 0, 0], blinds_or_straddles: [1, 2, 0], starting_stacks: [100, 100, 100] };
  return stringify({ variant: "NT", ...table, min_bet: 2, actions: actions.split(", "), ...fields });
}

function read(actions, fields) {
  const { record, note } = handsIn(history(actions, fields))[0].read();
  const session = replay(holdem, record);
  return { record, note, outcome: session.outcome, ...session.view() };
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
  expect({ stacks, note }).toEqual({ stacks: [200, 0, 100], note: null });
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
  expect(read("p2 cbr 0.7, p1 f", fields).stacks).toEqual([24.7, 20.29]);
});

test.each([
  [
    `${ALL_IN}, ${BOARD}`,
    { finishing_stacks: [195, 0, 100] },
    "ends on the stacks 195, 0, 100, and these rules on 200, 0, 100",
  ],
  [`${DEAL}, p3 cc`, {}, "before the hand is over"],
  [ALL_IN, {}, "before the board is complete"],
])("%s with %o gets a note", (actions, fields, note) => {
  expect(read(actions, fields).note).toContain(note);
});

test.each([
  ["p3 f", { variant: "PO" }, `"PO", pot-limit Omaha`],
  ["p3 f", { starting_stacks: undefined }, `It has no "starting_stacks".`],
  ["p3 f", { antes: [0, "x", 0] }, `Its "antes" should be a list of amounts`],
  ["p3 f", { antes: [0, 0, 0, 0] }, "4 entries, for 3 players"],
  ["p3 f", { starting_stacks: [100, 0, 100] }, `Its "starting_stacks" can't be played`],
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
    expect(hands.flatMap(({ note }) => note ?? [])).toEqual([]);
  };
  fc.assert(fc.property(tables, fc.constantFrom(0, 2), readsBack), { seed: 1, numRuns: 60 });
});

test("a hand that is still being played is written without its cards", () => {
  const record = replay(holdem, { version: 1, game: "holdem", moves: ["deal", "call"] }).record;
  expect([...historiesOf(record, 7)]).toEqual([expect.stringMatching(/^\[7\][^]*"d dh p2 \?{4}", "p2 cc"/)]);
});
