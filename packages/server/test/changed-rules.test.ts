import { defineGame, defineOptions, ticTacToe } from "@parlour/core";
import { languageFor } from "@parlour/core/internal";
import { commonFrench } from "@parlour/table/internal";
import { expect, test } from "vitest";
import { PAIR, playAll, X_WINS } from "./caller.ts";
import { storeAsFirstVersion } from "./first-version.ts";
import { newDatabase, runSql, serve } from "./servers.ts";

const { machine, rules, words } = ticTacToe;
const french = languageFor("fr", [{ lang: "fr", ...commonFrench }]);

/** The games of a server whose `--game` is tic-tac-toe with these edits. */
function edited(ruleEdits = {}, wordEdits = {}) {
  return {
    games: [defineGame({ machine, rules: { ...rules, ...ruleEdits }, words: { ...words, ...wordEdits } })],
  };
}

const viewing = (edit) => ({ view: (state, seat) => edit(rules.view(state, seat)) });
const ending = (edit) => ({ outcome: (state) => ({ ...rules.outcome(state), ...edit }) });
const WITHOUT_B2 = { moves: (state) => rules.moves(state).filter((move) => move !== "b2") };
const OTHER_SEAT = { toMove: (state) => 1 - rules.toMove(state) };

/** A stopped server, whose table has one finished game and another in play. */
async function stored() {
  const server = await serve(edited());
  const table = await server.begin({ ...PAIR, turnSeconds: 600 });
  await playAll(table, X_WINS);
  for (const seat of [0, 1]) await table.rematch(seat, 5);
  await playAll(table, ["c3"], 6);
  const { at, view, scores, toMove } = await table.state(1);
  await server.close();
  return [server, table, { at, scores, toMove }, view];
}

const rowsOf = async ({ database }) => [
  await runSql(database, ["select * from tables"]),
  await runSql(database, ["select * from entries order by position"]),
];

test.each([
  ["another seat wins", ending({ winners: [1] }), /had the winners \[0\], and now has the winners \[1\]/],
  ["it is paid otherwise", ending({ payoffs: [2, -2] }), /payoffs \[2,-2\]/],
  ["a move has become illegal", WITHOUT_B2, /At entry 6: /],
  ["another seat moves", OTHER_SEAT, /had seat 0 to move, and now has seat 1/],
  [
    "the seats see something else",
    viewing((view) => ({ ...view, board: view.board.toReversed() })),
    /view\.board/,
  ],
  ["an option has gone", { options: defineOptions({}) }, /no option/],
  ["there are more seats", { seats: () => 3 }, /3 seats/],
  ["the module throws", viewing(({ missing }) => missing.field), /undefined/],
])("where %s, the table is refused, logged once, and kept as it was", async (_, edit, cause) => {
  const [server, table, state, view] = await stored();
  const rows = await rowsOf(server);
  const changed = await server.restart(edited(edit));
  const same = changed.same(table);
  for (const answer of [await changed.call(table.path), await same.move(1, "a1", 7), await same.leave(0)]) {
    expect(answer).toMatchObject({ status: 409, data: { code: "rules-changed" } });
    expect(french.reword(answer.data)).toMatch(/^Les règles du jeu .*tic-tac-toe.* ont changé/);
  }
  expect(await (await same.watch(0)).closed).toBe(4409);
  expect(changed.logged).toEqual([expect.stringMatching(cause)]);
  expect(changed.logged[0]).toContain(table.id);
  await changed.close();
  expect(await rowsOf(server)).toEqual(rows);
  expect(await (await server.restart()).same(table).state(1)).toMatchObject({ ...state, view });
});

test.each([
  ["its words", edited({}, { title: "Noughts", tell: () => "Something happens." })],
  ["the name of an ending", edited(ending({ reason: "three" }))],
  [
    "a move that nobody made",
    edited({ moves: (state) => rules.moves(state).filter((move) => move !== "b3") }),
  ],
  [
    "a new field in its view",
    edited(viewing((view) => ({ marks: view.board.filter(Boolean).length, ...view }))),
  ],
  [
    "a field's name",
    edited(
      viewing(({ board, ...view }) => ({ ...view, squares: board })),
      { picture: undefined },
    ),
  ],
])("an edit to %s does no harm, and the game goes on", async (_, settings) => {
  const [server, table, state] = await stored();
  const again = await server.restart(settings);
  expect(await again.same(table).state(1)).toMatchObject(state);
  expect((await again.same(table).move(1, "a1", 7)).status).toBe(200);
  expect((await (await again.restart()).same(table).state(1)).at).toBe(8);
});

test("a built-in game's table is refused by another game with its id", async () => {
  const server = await serve();
  const table = await server.begin();
  await playAll(table, X_WINS);
  const changed = await server.restart(edited(ending({ winners: [] })));
  expect(await changed.same(table).state()).toMatchObject({ code: "rules-changed" });
});

test("a table from the first version, which has no checkpoints, is refused where its entries don't fit", async () => {
  const database = await newDatabase();
  await storeAsFirstVersion(database);
  for (const [edit, expected] of [
    [WITHOUT_B2, { code: "rules-changed" }],
    [OTHER_SEAT, { code: "rules-changed" }],
    [{}, { status: "playing" }],
  ]) {
    const server = await serve({ database, ...edited(edit) });
    expect(await server.same({ id: "1".repeat(32) }).state()).toMatchObject(expected);
    await server.close();
  }
});
