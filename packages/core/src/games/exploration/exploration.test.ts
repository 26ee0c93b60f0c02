import { describe, expect, test } from "vitest";
import { refusal } from "../../../test/refusal.ts";
import { Direction, exploration, neighbours, Session } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";
import { furnish } from "./board/generate.ts";
import { squaresOf } from "./pieces/places.ts";
import { Terrain } from "./board/terrain.ts";

function after(map, stones, moves = "") {
  const session = new Session(exploration, { options: { map: map.split("/"), stones } });
  for (const move of moves.split(",").filter(Boolean)) session.play(move);
  return {
    session,
    ...session.view(),
    outcome: session.outcome,
    said: session.lastMove?.sentences.join(" "),
  };
}

/** Deals the hidden squares again among themselves. */
function redrawSecrets(expedition, random) {
  const { terrain } = expedition;
  const places = squaresOf(terrain);
  const knowledge = places.map((place) => terrain.knowledgeOf(place));
  const kinds = places.map((place) => terrain.squareAt(place).toJSON().kind);
  const hidden = random.shuffle(kinds.filter((_, index) => knowledge[index] === "hidden"));
  const drawn = furnish(
    terrain,
    kinds.map((kind, index) => (knowledge[index] === "hidden" ? hidden.pop() : kind)),
    random,
  );
  const squares = places.map((place, index) =>
    knowledge[index] === "hidden" ? drawn[index] : terrain.squareAt(place),
  );
  expedition.terrain = new Terrain(terrain, squares, knowledge);
}

test("Exploration conforms", () => {
  const options = [
    { map: ["#9 #9", "#9 #9"] },
    // A random walk finds the exit only now and then, even here.
    ...Array(20).fill({ rows: 2, columns: 2, mines: 0 }),
    { map: [". o1 >a1", ". #1 *"], stones: 9 },
  ];
  assertConforms(exploration, { games: 15, maxMoves: 40, options, redrawSecrets });
});

test("the golden transcript", async () => {
  const options = { map: [". o2 >a3 .", "#1 * . #3", ". . * ."], stones: 2 };
  const moves = "up, right, p bd, down, a d, throw right, p b, e, e, e, e, e".split(", ");
  await expect(transcript(exploration, { options, moves })).toMatchFileSnapshot("transcript.txt");
});

describe("a walker", () => {
  test("is blocked by the border, even from the start, and may step back onto the start", () => {
    expect(after(". . / . .", 1, "left,up,down").position).toBe("start");
    expect(after(". . / . .", 1, "se,nw").position).toBe("start");
  });

  test("wins at the exit, by a diagonal too", () => {
    expect(after(". . / . .", 1, "e,e,se")).toMatchObject({
      position: "exit",
      outcome: { winners: [0], reason: "exit" },
    });
  });

  test("takes a whole pile, once", () => {
    expect(after("o3 . / . .", 1, "e,e,w")).toMatchObject({ stones: 4, known: { a1: { stones: 0 } } });
  });

  test("loses on an active mine, and crosses a disarmed one", () => {
    expect(after("* . / . .", 1, "e")).toMatchObject({
      position: "a1",
      outcome: { winners: [], reason: "mine" },
    });
    expect(after("* . / . .", 1, "p e,e")).toMatchObject({ position: "a1", outcome: null });
  });

  test("is blocked by an obstacle until its resistance is 0, and scouts it by bumping", () => {
    expect(after("#2 . / . .", 2, "e").known).toEqual({
      a1: { kind: "obstacle", resistance: 2, walked: false },
    });
    expect(after("#2 . / . .", 2, "p e,e").position).toBe("start");
    expect(after("#2 . / . .", 2, "p e,p e,e").position).toBe("a1");
  });

  test("lands on a passage's destination, and both join the trail", () => {
    expect(after(">b2 . / . .", 1, "e")).toMatchObject({
      position: "b2",
      known: { a1: { kind: "passage", to: "b2", walked: true }, b2: { kind: "empty", walked: true } },
    });
  });

  test("squeezes diagonally between two obstacles", () => {
    expect(after(". #9 / #9 .", 0, "e,se").position).toBe("b2");
  });
});

describe("a stone", () => {
  test("scouts what it crosses and hits, and nothing beyond", () => {
    expect(after(". . #2 * / . * . .", 2, "e,throw right").known).toEqual({
      a1: { kind: "empty", walked: true },
      b1: { kind: "empty", walked: false },
      c1: { kind: "obstacle", resistance: 1, walked: false },
    });
  });

  test("flies over a disarmed mine and a broken obstacle", () => {
    expect(after("* #1 o1 / . . .", 3, "p e,p e,p e").known.c1.stones).toBe(2);
  });

  test("flies on from a passage's destination, in the same direction", () => {
    const { known, session } = after(">a2 * / . *", 1, "p e");
    expect(known).toMatchObject({ a2: { walked: false }, b2: { active: false } });
    expect(known.b1).toBeUndefined();
    expect(session.lastMove.happenings[0].path).toEqual(["a1", "a2", "b2"]);
  });

  test("is lost if it enters the same passage twice", () => {
    expect(after(". . >a1 / . . .", 2, "p e").said).toMatch(/comes back to the passage at c1, and is lost/);
  });

  test("joins an emptied pile, even under the player", () => {
    expect(after(". o1 >a1 / . . .", 0, "e,e,p e")).toMatchObject({
      stones: 0,
      known: { b1: { stones: 1 } },
    });
  });

  test("can't be thrown from an empty hand", () => {
    const { session } = after(". . / . .", 0);
    expect(session.moves).toHaveLength(8);
    expect(refusal(() => session.play("p d"))).toBe("illegal-move: There is no stone left to throw.");
  });
});

describe("a player with no stones", () => {
  test.each([
    ["only obstacles", ". #1 / . #1", "trapped"],
    ["a passage that leads back", ". >a1 / . #1", "trapped"],
    ["a mine", ". #1 #1 / * #1 #1", undefined],
    ["a pile", ". #1 / o1 #1", undefined],
    ["a passage that leads on", ". #1 . / >c1 #1 #1", undefined],
  ])("who can reach %s", (_, map, reason) => {
    expect(after(map, 0, "e").outcome?.reason).toBe(reason);
  });

  test("is trapped by throwing the last one away", () => {
    expect(after("#2 . / #2 .", 2, "p n").outcome).toBeNull();
    expect(after("#2 . / #2 .", 2, "p n,p e").outcome.reason).toBe("trapped");
  });
});

test("resigning is always allowed, never listed, and shows the whole board", () => {
  const { session, board } = after(". * / o2 .", 1);
  expect([board, session.moves.includes("resign")]).toEqual([null, false]);
  session.play("resign");
  expect(session.outcome).toEqual({ winners: [], reason: "resigned" });
  expect(session.view().board).toMatchObject({ b1: { kind: "mine" }, a2: { stones: 2 } });
});

test("every direction has its French and compass spellings", () => {
  const names = Direction.ALL.map(({ name }) => name);
  const read = (verb, spellings) => spellings.split(" ").map((text) => exploration.readMove(verb + text));
  expect(read("P ", "g d h b hg hd bg bd")).toEqual(names.map((name) => `throw ${name}`));
  expect(read("", "w e n s nw ne sw se")).toEqual(names.map((name) => `walk ${name}`));
  expect(refusal(() => exploration.readMove("throw rigth"))).toMatch(/not a direction. Did you mean "right"/);
  expect(refusal(() => exploration.readMove("p"))).toMatch(/A throw needs a direction/);
});

test("neighbours leave out the border, and include the start and the exit", () => {
  const around = (place) => neighbours({ rows: 2, columns: 2 }, place).map((next) => next.place);
  expect(around("start")).toEqual(["a1", "a2"]);
  expect(around("b1")).toEqual(["a1", "b2", "a2", "exit"]);
});

describe("a map", () => {
  test("sets the size, has the usual stones, and is kept in one spelling", () => {
    const options = exploration.rules.options.resolve({
      map: [" .\tO2  >A1 ", "", "* #9 ."],
      rows: 20,
      mines: 100,
    });
    expect(options).toEqual({
      rows: 2,
      columns: 3,
      name: "Explorer",
      map: [". o2 >a1", "* #9 ."],
      stones: 1,
    });
  });

  test.each([
    [". . / . . .", /row 2, column 3: this row is longer/],
    [". . . / . .", /row 2, column 3: this row is shorter/],
    [". . / . x", /row 2, column 2: "x" is not a square/],
    [". o0 / . .", /row 1, column 2: "o0" is not a square/],
    [". >a2 / * .", /row 1, column 2: .* doesn't lead to an empty square/],
    [". . / >c1 .", /row 2, column 1: .* leads off the board/],
    [". .", /1 row, and a map has 2 to 26/],
    [".. / ..", /row 1, column 1: .* with spaces between/],
    [". . /".repeat(27), /row 27/],
  ])("refuses %s", (map, message) => {
    expect(refusal(() => after(map))).toMatch(message);
  });

  test("is needed for stones", () => {
    expect(refusal(() => exploration.start({ options: { stones: 3 } }))).toMatch(/stones need a map/);
  });
});

test("a session has no undo, which would give the board away", () => {
  const session = new Session(exploration);
  session.play("walk up");
  expect([session.canUndo, session.undo(), session.moveCount]).toEqual([false, false, 1]);
});
