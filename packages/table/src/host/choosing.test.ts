import { mctsWith, random } from "@parlour/bots";
import { Random } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import { describe, expect, test } from "vitest";
import { stakes } from "../../../core/test/stakes.ts";
import { LocalClient, Narration, OnlineTable } from "../internal.ts";
import { TableHost } from "./host.ts";
import { newMatch } from "./matches.ts";

const game = stakes();
const STAKES = ["stake A1 A2", "stake B2 B3", "stake C4 C5", "stake D1 D3"];
const ORDERS = [
  ...new Set(
    Array.from({ length: 200 }, (_, seed) => Random.seeded(`${seed}`).shuffle([0, 1, 2, 3]).join("")),
  ),
];

function hostFor(bots = [null, null, null, null], rules = game) {
  const seats = bots.map((bot) => bot?.name ?? "human");
  return new TableHost(newMatch(rules, { seats }), { bots, adviser: mctsWith({ iterations: 500 }) });
}
const choose = (host, seat, move = STAKES[seat], at = 0) => host.send(seat, { type: "move", move, at });

describe("a host", () => {
  test("offers each seat its own pick at once", () => {
    const host = hostFor();
    expect(host.stateFor(2)).toMatchObject({
      toMove: 0,
      waitingFor: [0, 1, 2, 3],
      moves: ["stake C1 C2"],
      pick: { move: "stake", from: ["C1", "C2", "C3", "C4", "C5"], count: 2 },
    });
    expect(host.stateFor(null)).toMatchObject({ moves: [], pick: null });
  });

  test("takes the choices in all 24 orders, tells of each once, and shows none before the last", () => {
    expect(ORDERS).toHaveLength(24);
    for (const order of ORDERS) {
      const [host, told, chosen] = [hostFor(), new Map(), []];
      for (const seat of [...order].map(Number)) {
        for (const viewer of [null, 0, 1, 2, 3]) {
          const state = host.stateFor(viewer);
          expect(state.waitingFor).toEqual([0, 1, 2, 3].filter((other) => !chosen.includes(other)));
          expect(state.toMove).toBe(state.waitingFor[0]);
          for (const other of chosen)
            if (other !== viewer) expect(JSON.stringify(state)).not.toContain(STAKES[other]);
        }
        expect(choose(host, seat)).toBeNull();
        chosen.push(seat);
        told.set(host.stateFor(null).at, host.stateFor(null).news);
      }
      expect(host.record.moves).toEqual(STAKES);
      expect([...told.values()].flat().map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
      expect(choose(host, 0, "count").code).toBe("stale");
    }
  });

  test("holds a seat to its choice, and refuses an early one that isn't legal", () => {
    const host = hostFor();
    expect(choose(host, 2, "stake A1 A2")).toMatchObject({
      code: "illegal-move",
      message: '"A1" is not yours to pick.',
    });
    expect(choose(host, 2, "Stake c5 c4")).toBeNull();
    expect(host.stateFor(2)).toMatchObject({
      heldChoice: "stake C4 C5",
      moves: [],
      pick: null,
      can: { hint: false },
    });
    expect(choose(host, 2, "stake C1 C2").message).toBe("You have chosen, and a choice is final.");
    expect(new Narration(game, host.stateFor(2), ENGLISH).standing).toBe(
      "Player 1, Player 2 and Player 4 are choosing.",
    );
    expect(host.send(2, { type: "undo", at: 0 }).code).toBe("not-possible");
    host.send(null, { type: "rematch", at: 0 });
    expect(host.stateFor(2)).toMatchObject({ heldChoice: null, waitingFor: [0, 1, 2, 3], askedAt: 1 });
  });

  test("advises a seat before its turn", async () => {
    const host = hostFor();
    await host.send(3, { type: "hint", at: 0 });
    expect(host.stateFor(3).hint.move).toMatch(/^stake D\d D\d$/);
    expect(host.stateFor(0).hint).toBeNull();
  });

  test("asks again if a faulty game makes a held choice illegal", () => {
    const pick = (state) => {
      const offer = game.rules.pick(state);
      return state.context.stakes[0]?.includes("A5") ? { ...offer, from: offer.from.slice(3) } : offer;
    };
    const host = hostFor(undefined, stakes({ rules: { pick } }));
    choose(host, 1);
    expect(choose(host, 0, "stake A4 A5")).toBeNull();
    expect(host.stateFor(1)).toMatchObject({ waitingFor: [1, 2, 3], heldChoice: null, news: [{ seat: 0 }] });
  });
});

describe("a local table", () => {
  test("lets a person choose before the bots", async () => {
    const client = new LocalClient(hostFor([random, random, null, random]));
    expect(client.send({ type: "move", move: STAKES[2], at: 0 })).toBeNull();
    while (client.state.goesOn) await client.send({ type: "go-on", at: client.state.at });
    expect(client.state.status).toBe("over");
    expect(client.record.moves[2]).toBe(STAKES[2]);
  });

  test("draws a curtain between people who choose at one screen, though their views are the same", () => {
    const client = new LocalClient(hostFor());
    for (const [seat, move] of STAKES.entries()) {
      expect(client.state).toMatchObject({ curtain: seat, pick: null });
      client.send({ type: "lift-curtain", at: client.state.at });
      expect(client.state).toMatchObject({ seat, isPrivate: true });
      expect(client.send({ type: "move", move, at: client.state.at })).toBeNull();
    }
    expect(client.record.moves).toEqual(STAKES);
  });
});

describe("an online table", () => {
  function tableFor(seats = Array(4).fill("human")) {
    const clock = { time: 0 };
    const dependencies = {
      now: () => clock.time,
      resumedAt: () => 0,
      freshSeed: () => "seed",
      digest: (text) => text,
      botNamed: () => random,
      defaultBot: () => "random",
      pause: 700,
    };
    const open = () =>
      new OnlineTable(game, { game: "stakes", options: {}, seats, turnSeconds: 30 }, dependencies);
    const table = open();
    const entries = seats.flatMap((who, seat) =>
      who === "human" ? table.sit(`P${seat}`, `key ${seat}`) : [],
    );
    const reopened = () => {
      const again = open();
      for (const entry of entries) again.restore(JSON.parse(JSON.stringify(entry)));
      return again;
    };
    return { table, entries, clock, reopened };
  }

  test("stores each choice, and takes one that is sent again as done, even after a restart", () => {
    for (const order of ORDERS) {
      const { table, entries, reopened } = tableFor();
      for (const seat of [...order].map(Number)) {
        entries.push(table.move(seat, STAKES[seat], 0));
        const again = reopened();
        for (const viewer of [null, 0, 1, 2, 3])
          expect(again.stateFor(viewer, [])).toEqual(table.stateFor(viewer, []));
        expect(again.move(seat, STAKES[seat], 0)).toBeNull();
        expect(again.move(seat, `stake ${"ABCD"[seat]}1 ${"ABCD"[seat]}5`, 0)).toHaveProperty("code");
      }
      for (const seat of [0, 1, 2, 3]) expect(table.move(seat, STAKES[seat], 0)).toBeNull();
      expect(table.stateFor(null, []).view.stakes).toHaveLength(4);
    }
  });

  test("runs one clock for all, which a bot's turn neither stops nor winds back", async () => {
    const { table, clock } = tableFor(["human", "random", "human", "human"]);
    for (const seat of [3, 0]) {
      clock.time += 5_000;
      table.move(seat, STAKES[seat], 0);
      expect(table.deadline).toBe(30_000);
    }
    expect(table.dueAt).toBeLessThan(clock.time);
    table.carryOut(await table.decide(), table.at);
    expect([table.dueAt, table.stateFor(null, []).waitingFor]).toEqual([30_000, [2]]);
    expect(await table.decide()).toMatch(/^stake C\d C\d$/);
    table.move(2, STAKES[2], 0);
    expect(table.deadline).toBe(40_000);
  });
});
