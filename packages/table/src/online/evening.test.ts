import { games, holdem, replay, ticTacToe, war } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import { describe, expect, test } from "vitest";
import { evening, seated } from "../../test/evening.ts";
import { Narration } from "../words/narration.ts";
import { distinctName, showsSomething } from "./names.ts";

const hearts = games.find(({ id }) => id === "hearts");
const X_WINS = ["a1", "a2", "b1", "b2", "c1"];
const told = (party) => party.state().notices.map(({ message }) => message);

/** Hold'em for six, begun by its host with the first few, and dealt. */
function cardGame(people, options = {}, turnSeconds = null) {
  const party = seated(holdem, 6, people, { options: { players: 6, hands: 100, ...options }, turnSeconds });
  party.start(0);
  party.play("deal");
  return party;
}

/** Has the first two to act go all in, until one has no chips. Gives that seat. */
function bust(party) {
  for (;;) {
    for (let turns = 0; party.state().toMove !== null; turns++) party.play(turns < 2 ? "all in" : "fold");
    const busted = party.state().standings.find(({ chips }) => chips === 0);
    if (busted) return busted.seat;
    party.play("deal");
  }
}

describe("the host", () => {
  test("alone starts the game, and the default bot takes the empty seats", () => {
    const party = seated(war, 3, 2, { options: { players: 3 } });
    expect([party.state(0).can.start, party.state(1).can.start]).toEqual([true, undefined]);
    expect([party.start(1), party.start(0), party.start(0)]).toEqual(["not-host", "done", "already"]);
    expect(party.state()).toMatchObject({
      status: "playing",
      seats: [{}, {}, { name: "Computer", isBot: true }],
    });
    expect([told(party), party.sit("Cy"), party.end(0)]).toEqual([
      ["Ada starts the game."],
      "table-full",
      "not-possible",
    ]);
  });

  test("needs two for hold'em", () => {
    const party = seated(holdem, 3, 1, { options: { players: 3 } });
    expect([party.state(0).can.start, party.start(0)]).toEqual([false, "not-possible"]);
  });

  test("is followed by the longest seated on leaving, and by the longest seated who is present after a minute away", async () => {
    const party = cardGame(4);
    party.leave(0);
    party.sit("Eve");
    expect(party.state().host).toBe(1);
    party.connect(0, 1, 3);
    await party.wait(100_000);
    party.disconnect(1);
    await party.wait(59_999);
    expect(party.state().host).toBe(1);
    await party.wait(1);
    expect([party.state().host, told(party).at(-1)]).toEqual([3, "Di is now the host."]);
    party.connect(1);
    expect(party.reopened().stateFor(null, []).host).toBe(3);
  });

  test("removes the person who was meant, and nobody who has sat down since", () => {
    const party = cardGame(3);
    const { person } = party.state().seats[2];
    expect([party.remove(1, 2), party.remove(0, 4), party.remove(0, 6)]).toEqual([
      "not-host",
      "not-possible",
      "not-found",
    ]);
    expect([party.remove(0, 2, person), party.remove(0, 2)]).toEqual(["done", "already"]);
    party.sit("Di");
    expect([party.remove(0, 2, person), told(party).at(-1)]).toEqual([
      "already",
      "Ada removes Cy from the table.",
    ]);
  });

  test("ends hold'em after the hand, or at once between hands", () => {
    const [during, between] = [cardGame(2), cardGame(2)];
    expect([during.end(1), during.end(0), during.end(0), during.state().status]).toEqual([
      "not-host",
      "done",
      "already",
      "playing",
    ]);
    for (const party of [during, between]) party.play("fold");
    between.end(0);
    for (const party of [during, between])
      expect(party.state().outcome).toMatchObject({ winners: [0], reason: "ended" });
  });
});

describe("leaving", () => {
  test("hold'em wins nothing, and gives nobody the leaver's chips", () => {
    const party = cardGame(3);
    party.play("fold", "fold");
    expect(party.state(1).leaving).toBe("keeps-result");
    party.leave(1);
    party.leave(2);
    expect(party.state()).toMatchObject({
      outcome: { winners: [0] },
      standings: [
        { name: "Bo", chips: 201, hasLeft: true },
        { name: "Cy", chips: 200, hasLeft: true },
        { name: "Ada", chips: 199, hasLeft: false },
      ],
    });
  });

  test("War when one is already out doesn't end it for the others", () => {
    const options = { players: 3, until: "last-standing", pickup: "shuffled", maxBattles: 10_000 };
    const party = seated(war, 3, 3, { options });
    while (!party.state().view.cardCounts.includes(0)) party.play("flip");
    const out = party.state().view.cardCounts.indexOf(0);
    expect(party.state(out).leaving).toBe("bot-plays");
    party.leave(out);
    expect(party.state().status).toBe("playing");
    party.play("flip");
  });

  test("a game for two forfeits it, and a newcomer neither clears the result nor is named in it", () => {
    const party = seated(ticTacToe, 2, 2);
    expect(party.state(1).leaving).toBe("forfeits");
    party.leave(1);
    party.sit("Cy");
    const state = party.state(0);
    expect(state).toMatchObject({ status: "over", seats: [{}, { name: "Cy", wantsRematch: true }] });
    expect(new Narration(ticTacToe, state, ENGLISH).verdict).toMatch(/^Bo forfeits/);
  });

  test("a table of the first release takes whoever had left it out of the game first", () => {
    const party = evening(holdem, { seats: Array(3).fill("human"), options: { players: 3 } });
    const sits = [0, 1, 2].map((seat) => ({
      type: "sit",
      seat,
      name: `P${seat}`,
      key: `k${seat}`,
      ...(seat === 2 && { seed: "1" }),
    }));
    for (const entry of [...sits, { type: "leave", seat: 2, forfeits: false }])
      party.table.restore({ ...entry, time: 0 });
    party.leave(1);
    expect(party.state().outcome.winners).toEqual([0]);
  });
});

describe("a game doesn't start by itself", () => {
  test("against someone who has gone, until they are back", () => {
    const party = seated(ticTacToe, 2, 1, { turnSeconds: 30 });
    party.connect(0);
    party.disconnect(0);
    party.sit("Bo");
    expect([party.state().status, party.table.dueAt]).toEqual(["waiting", null]);
    party.connect(0);
    expect(party.state().status).toBe("playing");
  });

  test("against someone whose server died under them", () => {
    const party = seated(ticTacToe, 2, 1);
    party.connect(0);
    party.present = [];
    party.sit("Bo");
    expect(party.state().status).toBe("waiting");
  });

  test.each([
    [30, "over"],
    [null, "playing"],
  ])("on an old offer of a rematch, with a clock of %s: %s", (turnSeconds, status) => {
    const party = seated(ticTacToe, 2, 2, { turnSeconds });
    party.connect(0, 1);
    party.play(...X_WINS);
    party.rematch(1);
    party.disconnect(1);
    party.rematch(0);
    party.connect(1);
    expect(party.state().status).toBe(status);
  });

  test("but the host can start without an absent seat, which a bot plays until its holder is back", async () => {
    const party = seated(ticTacToe, 2, 2, { turnSeconds: 30 });
    party.connect(0, 1);
    party.play(...X_WINS);
    party.disconnect(1);
    party.start(0);
    party.play("a1");
    await party.wait(700);
    expect([party.state().moveCount, told(party)]).toEqual([2, ["Ada starts the game without Bo."]]);
    party.connect(1);
    party.play(party.state(0).moves[0]);
    await party.wait(700);
    expect(party.state()).toMatchObject({ toMove: 1, seats: [{}, { isBot: false }] });
  });
});

describe("in hold'em", () => {
  test("the table deals after a pause, which is longer for a showdown, and which nobody's coming shortens or lengthens", async () => {
    const party = cardGame(2);
    party.play("fold");
    expect(party.table.dueAt).toBe(3000);
    await party.wait(3000);
    party.play("call", ...Array(7).fill("check"));
    await party.wait(1000);
    party.sit("Cy");
    expect([party.state().dealsAt, party.state().view.showdown]).toEqual([9000, expect.any(Array)]);
    const { at } = party.state();
    await party.wait(5000);
    expect([party.state(2).view.hole[2].length, party.move(0, "deal", at)]).toEqual([2, "already"]);
  });

  test("someone's sitting down makes no move stale, and gives nobody more time", async () => {
    const party = cardGame(2, {}, 30);
    const { at, toMove, deadline } = party.state();
    await party.wait(5000);
    party.sit("Cy");
    expect(party.state().deadline).toBe(deadline);
    expect([
      party.move(toMove, "call", at),
      party.move(toMove, "call", at),
      party.move(0, "check", at),
    ]).toEqual(["done", "already", "stale"]);
  });

  test("no seat can make the table's own moves", () => {
    const party = cardGame(3);
    for (const move of ["leave 1", " END ", "join 5", "hand-over 1"])
      expect(party.move(2, move)).toBe("not-possible");
  });

  test("a late seat checks or folds, is told as one move, and then sits out", async () => {
    const party = cardGame(3, {}, 30);
    party.play("call", "call");
    await party.wait(30_000);
    const state = party.state();
    expect(new Narration(holdem, state, ENGLISH).tell()).toEqual([
      "Bo checks.",
      expect.stringMatching(/^The flop/),
      "Bo sits out.",
    ]);
    expect([state.lastMove.move, told(party).at(-1)]).toEqual([
      "check",
      "Time ran out, so the clock moved for Bo.",
    ]);
    party.play("raise 4");
    await party.wait(700);
    party.play("fold", "deal");
    expect(party.state(1)).toMatchObject({
      view: { inHand: [true, false, true, false, false, false] },
      can: { comeBack: true },
    });
  });

  test("a rebuy is bought once, however often it is asked for, and the others don't wait for it", () => {
    const party = cardGame(3, { rebuys: 1 });
    const seat = bust(party);
    party.play("deal");
    expect([party.ask((seat + 1) % 3, "rebuy"), party.ask(seat, "rebuy"), party.ask(seat, "rebuy")]).toEqual([
      "not-possible",
      "done",
      "already",
    ]);
    expect(party.state().standings.at(-1)).toMatchObject({ seat, boughtIn: 400, chips: 200, net: -200 });
  });

  test("the last seat with chips wins once the clock has declined for the other", async () => {
    const party = cardGame(2, { rebuys: 1 }, 30);
    const seat = bust(party);
    expect(party.state(seat)).toMatchObject({
      status: "playing",
      deadline: 30_000,
      dealsAt: null,
      can: { rebuy: true },
    });
    await party.wait(30_000);
    expect(party.state().outcome.winners).toEqual([1 - seat]);
  });

  test("a bot rebuys at once", async () => {
    const party = evening(holdem, { seats: ["human", "random"], options: { stacks: [500, 2], rebuys: 1 } });
    party.sit("Ada");
    while (party.state().view.boughtIn[1] === 2) {
      if (party.state().toMove === 0) party.play("all in");
      else await party.act();
    }
    expect(
      party
        .state()
        .news.map(({ type }) => type)
        .slice(-3),
    ).toEqual(["awarded", "out", "seat-changed"]);
  });

  test("someone who sits again has a row of their own, and each download has its owner's hands under the right names", () => {
    const party = cardGame(3);
    party.play("fold", "fold");
    party.leave(2);
    party.sit("Cy");
    party.play("deal", "fold", "fold");
    expect(
      party
        .state()
        .standings.map(({ name }) => name)
        .sort(),
    ).toEqual(["Ada", "Bo", "Cy", "Cy 2"]);
    const handsOf = (seat) =>
      party.table.recordsFor(seat).map((record) => [record.names[2], replay(holdem, record).view().hand]);
    expect([handsOf(0), handsOf(2)]).toEqual([
      [
        ["Cy", 1],
        ["Cy 2", 2],
      ],
      [["Cy 2", 2]],
    ]);
  });
});

describe("a table rests", () => {
  test("once its one person has missed a turn against bots, and wakes with a whole clock when they are back", async () => {
    const party = evening(hearts, { seats: ["human", "random", "random", "random"], turnSeconds: 30 });
    party.sit("Ada");
    if (party.state().toMove === null) party.play("deal");
    await party.wait(1e9);
    expect(party.state(0)).toMatchObject({
      isResting: true,
      deadline: null,
      moveCount: 2,
      can: { comeBack: true },
    });
    expect([party.table.dueAt, party.ask(0, "sit-in"), party.table.dueAt]).toEqual([null, "done", 1e9 + 700]);
  });

  test("when nobody rolls or flips, and when everyone has left it to the bots", async () => {
    const idle = seated(war, 2, 2, { turnSeconds: 1 });
    const left = evening(holdem, { seats: ["human", "random", "random"], options: { players: 3 } });
    left.sit("Ada");
    left.leave(0);
    for (const party of [idle, left]) {
      await party.wait(1e9);
      expect(party.state()).toMatchObject({ status: "playing", isResting: true, moveCount: 1 });
    }
  });
});

describe("a seat that the host hands over", () => {
  test("must be away, and its old token never opens a seat again", () => {
    const party = cardGame(3);
    party.connect(1);
    expect(party.state(0).can.handOver).toEqual([2]);
    expect([party.token(1, 2), party.token(0, 1), party.token(0, 2, "key 0")]).toEqual([
      "not-host",
      "not-possible",
      "used-token",
    ]);
    expect([party.token(0, 2), party.table.seatOf("key 2"), party.sit("Eve", "key 2")]).toEqual([
      "done",
      null,
      "used-token",
    ]);
  });

  test("folds in hold'em, but keeps its hand if its own holder moves it", () => {
    const party = cardGame(3);
    party.token(1, 1);
    party.token(0, 2);
    expect(party.state(1).view.hole[1]).toHaveLength(2);
    expect([party.state(2).view.hole[2], party.state().view.folded[2]]).toEqual([null, true]);
  });

  test("is played by a bot until the next deal in Hearts, and shows only what a spectator sees", async () => {
    const party = seated(hearts, 4, 4);
    if (party.state().toMove === null) party.play("deal");
    const [pass] = party.state(2).moves;
    party.move(2, pass);
    party.token(0, 2);
    // The pass that was made is answered as any other is, so it can't be guessed.
    for (const guess of [pass, "pass 2c 3c 4c"]) expect(party.move(2, guess)).toBe("not-possible");
    expect(party.state(2).heldChoice).toBeNull();
    while (party.state().toMove !== null) {
      const [own, anyones] = [party.state(2), party.state()];
      expect([own.view, own.news, own.moves, own.pick]).toEqual([anyones.view, anyones.news, [], null]);
      if (own.toMove === 2) await party.act();
      else party.play(party.state(own.toMove).moves[0]);
    }
    party.play("deal");
    expect(party.state(2).view.hand).toHaveLength(13);
  });
});

test("names that look alike are numbered, and a name must show something", () => {
  expect(distinctName("ＡDA\u200b", ["Ada", "ada 2"])).toBe("ＡDA\u200b 3");
  expect(distinctName("a".repeat(40), ["a".repeat(40)])).toBe(`${"a".repeat(38)} 2`);
  expect(["\u200b", "\u3164\u2800", "\u0301", "é", "😀"].map(showsSomething)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
  const party = evening(ticTacToe, { seats: ["human", "random"] });
  party.sit("computer");
  expect(party.state().seats.map(({ name }) => name)).toEqual(["computer 2", "Computer"]);
});

describe("what follows a restart, a bust and an empty table", () => {
  test("someone whose socket was lost with the server takes their seat back from the bot by connecting", () => {
    const party = seated(hearts, 4, 2);
    party.connect(0, 1);
    [party.table, party.present] = [party.reopened(), []];
    party.connect(0);
    party.start(0);
    expect(party.state().seats[1].isBot).toBe(true);
    party.connect(1);
    expect([party.state(), party.reopened().stateFor(null, [])].map(({ seats }) => seats[1].isBot)).toEqual([
      false,
      false,
    ]);
  });

  test("a player who doesn't buy in again in time declines, though others can play, and bots alone don't play on", async () => {
    const options = { players: 3, stacks: [2, 100_000, 100_000], hands: 10_000, rebuys: 100 };
    const party = evening(holdem, { seats: ["human", "random", "random"], options, turnSeconds: 60 });
    party.sit("Ada");
    party.connect(0);
    while (!party.state(0).can.rebuy) {
      if (party.state().toMove === 0) party.play(party.state(0).moves.findLast((move) => move !== "fold"));
      else await party.act();
    }
    expect(party.state(0).deadline).toBe(party.time + 60_000);
    await party.wait(59_000);
    expect(party.state(0).can.rebuy).toBe(true);
    await party.wait(60_000);
    expect([party.state(0).can.rebuy, party.table.dueAt]).toEqual([undefined, null]);
    expect(party.reopened().stateFor(0, [0])).toEqual(party.state(0));
  });

  test("a newcomer doesn't take the seat of someone who left all in, whose hand is still told under their name", () => {
    const party = cardGame(3);
    const leaver = party.state().toMove;
    party.play("all in");
    party.leave(leaver);
    party.sit("Di");
    expect(
      party
        .state()
        .seats.map(({ name }) => name)
        .slice(0, 4),
    ).toEqual(["Ada", "Bo", "Cy", "Di"]);
  });

  test("the first to sit at a table that everyone has left waits for a friend, though a bot played last time", () => {
    const party = seated(ticTacToe, 2, 1);
    party.start(0);
    party.leave(0);
    party.sit("Bo");
    expect([party.state().status, party.sit("Cy"), party.state().status]).toEqual([
      "waiting",
      "done",
      "playing",
    ]);
  });

  test("while seats choose at once, only the people who haven't are said to be choosing", () => {
    const party = seated(hearts, 4, 2);
    party.start(0);
    party.play("deal");
    const { pick, at } = party.state(1);
    party.move(1, ["pass", ...pick.from.slice(0, 3)].join(" "), at);
    expect(new Narration(hearts, party.state(1), ENGLISH).standing).toBe("Ada is choosing.");
  });
});
