import { expect, test } from "vitest";
import { matchsticks } from "../../../test/matchsticks.ts";
import { Card } from "../../pieces/card.ts";
import { assertConforms } from "../../testing/index.ts";
import { movesIn } from "./full-layout.ts";
import { readLayout } from "./read-layout.ts";

test("short forms are written out, and what is null or undefined is left out", () => {
  const layout = readLayout(
    {
      headline: null,
      centre: [
        { kind: "row", cards: ["As", null, { card: "Kd", move: "Kd", isMarked: undefined }] },
        { kind: "pile", cards: 2, move: "draw" },
        { kind: "dice", dice: [4, null] },
        { kind: "grid", rows: [[null, { move: "b1" }]] },
      ],
    },
    1,
  );
  expect(layout).toStrictEqual({
    seats: [{ figures: [], zones: [] }],
    centre: [
      { kind: "row", cards: [{ card: "As" }, {}, { card: "Kd", move: "Kd" }] },
      { kind: "pile", cards: [{}, {}], move: "draw" },
      { kind: "dice", dice: [{ value: 4 }, { value: null }] },
      { kind: "grid", rows: [[{}, { move: "b1" }]] },
    ],
  });
  expect([...movesIn(layout)]).toEqual(["Kd", "draw", "b1"]);
});

const inCentre = (zone) => ({ centre: [zone] });

test.each([
  [undefined, "layout should be an object, and is undefined."],
  [{ center: [] }, `layout can't have "center". Did you mean "centre"?`],
  [{ seats: [{}] }, "layout.seats should have 2 items, one for each seat, and has 1."],
  [
    { seats: [{}, { figures: [{ label: "Pot", value: NaN }] }] },
    "layout.seats[1].figures[0].value should be a number",
  ],
  [{ seats: [{ zones: [{ kind: "trick", cards: [] }] }, {}] }, "belongs in layout.centre"],
  [inCentre({ kind: "hand", cards: [] }), `layout.centre[0].kind should be "row", "fan"`],
  [inCentre({ kind: "fan", cards: ["qs"] }), "layout.centre[0].cards[0].card should be a card's code"],
  [inCentre({ kind: "fan", cards: [Card.JOKER] }), "layout.centre[0].cards[0] should be plain data"],
  [inCentre({ kind: "fan", cards: 1e9 }), "should be a whole number from 0 to 1000"],
  [inCentre({ kind: "fan", cards: 1, move: "draw" }), "has a move, as only a pile may"],
  [
    inCentre({ kind: "trick", cards: [{ card: "As", seat: 2 }] }),
    "cards[0].seat should be a whole number from 0 to 1",
  ],
  [inCentre({ kind: "dice", dice: [7] }), "dice[0].value should be a whole number from 1 to 6"],
  [inCentre({ kind: "grid", rows: [[null, null], [null]] }), "rows[1] should have 2 items"],
  [inCentre({ kind: "grid", rows: [] }), "rows has no squares"],
])("a fault is named, %#", (layout, message) => {
  expect(() => readLayout(layout, 2)).toThrow(message);
});

test("the kit reads every layout, and the moves that it carries", () => {
  const check = (layout) => () => assertConforms(matchsticks({ words: { layout } }), { games: 5 });
  const carrying = (move) => () => inCentre({ kind: "pile", cards: 1, move });
  expect(check(carrying("2"))).not.toThrow();
  expect(check(carrying("sweep"))).toThrow(/"layouts are well formed": it carries "sweep", which is no move/);
  expect(check(carrying("one"))).toThrow(`it carries "one", which the rules spell "1"`);
  expect(check((_, { seat }) => (seat === null ? { seats: [] } : {}))).toThrow("layout.seats should have");
});
