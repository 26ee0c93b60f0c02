import { botsFor, perfect, playGame, random } from "@parlour/bots";
import { games, ticTacToe, war } from "@parlour/core";
import { adviserIn } from "@parlour/bots/internal";
import { expect, test } from "vitest";
import { LocalClient } from "../internal.ts";
import { TableHost } from "./host.ts";
import { newMatch } from "./matches.ts";
import { botsNamedBy } from "./bots.ts";

/** A running table whose clock moves only when `tick` is called. */
function tableFor(game, bots, setup = {}, settings = {}) {
  const seats = bots.map((bot) => bot?.name ?? "human");
  const match = newMatch(game, { seats, ...setup });
  const host = new TableHost(match, { bots, adviser: adviserIn(botsFor(game)), ...settings });
  const client = new LocalClient(host);
  let due;
  client.setSchedule((move) => ((due = move), () => (due = undefined)));
  const send = (type, more) => client.send({ type, at: client.state.at, ...more });
  const playOn = async () => {
    while (due) await due();
  };
  return { host, client, send, tick: () => due(), playOn };
}

test.each(games)(
  "bots play $id as they do in the lab, and every state is plain JSON without the seed",
  async (game) => {
    const seats = Array(game.rules.seats(game.rules.options.resolve())).fill(random);
    const { client, playOn } = tableFor(game, seats, { seed: "hush-hush" });
    client.subscribe(() => {
      const text = JSON.stringify(client.state);
      expect(JSON.parse(text)).toStrictEqual(client.state);
      expect(text).not.toContain("hush-hush");
    });
    await playOn();
    expect(client.state.status).toBe("over");
    expect(client.record).toEqual((await playGame(game, { seats, seed: "hush-hush" })).record);
  },
);

test("a state has the options, but not those that fix a secret", () => {
  const { options } = tableFor(war, [null, random], { options: { deal: "As / 2c", spoils: "Kd" } }).client
    .state;
  expect(Object.keys(options)).toEqual(["players", "levels", "pickup", "until", "maxBattles"]);
});

test("a command is carried out once, even if an undo has brought the same position back", () => {
  const { client, send } = tableFor(ticTacToe, [null, null]);
  const click = { type: "move", move: "b2", at: client.state.at };
  expect([client.send(click), client.send(click)]).toMatchObject([null, { code: "stale" }]);
  send("undo");
  expect(client.send(click)).toMatchObject({ code: "stale" });
});

test("only the seat to move has moves and hints, or may move", async () => {
  const { host } = tableFor(ticTacToe, [null, null]);
  await host.send(0, { type: "hint", at: 0 });
  expect(host.stateFor(0).hint.reason.message).toMatch(/draw/);
  for (const seat of [1, null]) {
    expect(host.stateFor(seat)).toMatchObject({ moves: [], hint: null, can: { hint: false } });
    expect(host.send(seat, { type: "move", move: "b2", at: 0 })).toMatchObject({ code: "not-your-turn" });
  }
  expect(host.send(0, { type: "move", move: "z9", at: 0 })).toMatchObject({ code: "unknown-move" });
});

test("a bot is asked once about a position, and its answer is dropped if the game has moved on", async () => {
  const answers = [];
  const slow = { name: "slow", choose: () => new Promise((resolve) => answers.push(resolve)) };
  const { client, send, tick } = tableFor(ticTacToe, [null, slow]);
  send("move", { move: "b2" });
  const thinking = [tick(), tick()];
  send("undo");
  send("move", { move: "c3" });
  expect(answers).toHaveLength(1);
  answers[0]("a1");
  await Promise.all(thinking);
  expect(client.record.moves).toEqual(["c3"]);
});

test("a change is stored before anyone hears of it", () => {
  const order = [];
  const store = { save: ({ records }) => order.push(records.map(({ moves }) => moves.length)) };
  const { client, send } = tableFor(ticTacToe, [null, null], {}, { store });
  client.subscribe(() => order.push("heard"));
  send("move", { move: "b2" });
  send("rematch");
  expect(order).toEqual([[1], "heard", [1, 0], "heard"]);
});

test.each([
  ["to-decisions", "playing"],
  ["to-end", "over"],
])("playing out %s, after one choice, leaves the game %s", async (playOut, status) => {
  const options = { pickup: "choose", deal: "As Ks Qs / 2c 3c 4c" };
  const { client, send, playOn } = tableFor(war, [null, random], { options });
  send("play-out", { playOut });
  await playOn();
  expect(client.record.moves).toEqual(["flip"]);
  send("move", { move: "high" });
  await playOn();
  expect(client.state.status).toBe(status);
});

test("with no schedule, each go-on makes one of the table's moves, and never a person's", async () => {
  const { client, send } = tableFor(ticTacToe, [perfect, null]);
  client.setSchedule(null);
  expect(client.state).toMatchObject({ moveCount: 0, goesOn: true });
  expect(await send("go-on")).toBeNull();
  expect(await send("go-on")).toMatchObject({ code: "stale" });
  expect(client.state).toMatchObject({ moveCount: 1, goesOn: false });
});

test("a game without people is cut off after its decisions", async () => {
  const { client, playOn } = tableFor(ticTacToe, [perfect, perfect], {}, { maxDecisions: 3 });
  await playOn();
  expect(client.state).toMatchObject({ status: "cut-off", moveCount: 3, goesOn: false });
});

test("a bot that isn't there is refused, unless there is a stand-in", () => {
  const seats = ["human", "Perfect", "./mine.js"];
  expect(() => botsNamedBy(seats, [perfect])).toThrow('"./mine.js" is not built in');
  expect(botsNamedBy(seats, [perfect], random)).toEqual([null, perfect, random]);
});

test("a bot that is replaced while it thinks gives way to the new one", async () => {
  let answer;
  const stuck = { name: "stuck", choose: () => new Promise((resolve) => (answer = resolve)) };
  const { host, client, send, tick } = tableFor(ticTacToe, [null, stuck]);
  send("move", { move: "b2" });
  const thinking = tick();
  host.replaceBots([null, { name: "stuck", choose: () => "c3" }]);
  answer("a1");
  await thinking;
  await tick();
  expect(client.record.moves).toEqual(["b2", "c3"]);
});

test.each([5, undefined, { seat: 1, why: "Because." }])(
  "the move %j is refused, and forfeits nobody",
  (move) => {
    const { client, send } = tableFor(ticTacToe, [null, null]);
    expect(send("move", { move })).toMatchObject({
      code: "unknown-move",
      message: expect.stringContaining("A move is text"),
    });
    expect(client.state.outcome).toBeNull();
  },
);

test("a bot's answer is dropped once its schedule has been taken away", async () => {
  const { client, send, tick } = tableFor(ticTacToe, [null, perfect]);
  send("move", { move: "b2" });
  const thinking = tick();
  client.setSchedule(null);
  await thinking;
  expect(client.record.moves).toEqual(["b2"]);
});

test("a rematch takes a fresh seed if the host has a source of them", () => {
  const { client, send } = tableFor(war, [null, random], { seed: "shown" }, { freshSeed: () => "fresh" });
  send("rematch");
  expect(client.record.seed).toBe("fresh");
});
