import { random } from "@parlour/bots";
import { Random } from "@parlour/core";
import { expect } from "vitest";
import { OnlineTable } from "../src/online/online-table.ts";
import { checkPlan } from "../src/online/plan.ts";

/** An online table with a clock that is moved by hand, sockets that are only a list, and its entries in memory. */
export function evening(game, { seats, options = {}, turnSeconds = null, seed = "evening" }) {
  const chance = Random.seeded(seed);
  const plan = checkPlan(game, [random], { options, seats, turnSeconds });
  const open = () =>
    new OnlineTable(game, plan, {
      now: () => party.time,
      resumedAt: () => 0,
      freshSeed: () => String(chance.int(1e9)),
      digest: (text) => text,
      botNamed: () => random,
      defaultBot: () => "random",
      pause: 700,
    });
  let keys = 0;

  const party = {
    time: 0,
    table: open(),
    entries: [],
    present: [],
    newKey: () => `key ${keys++}`,
    state: (seat = null) => party.table.stateFor(seat, party.present),

    /** Stores a request's entry, as a server would. Gives the code of a refusal, "done" or "already". */
    store(result) {
      if (result && "code" in result) return result.code;
      if (result) party.entries.push(JSON.parse(JSON.stringify(result)));
      if (result?.type === "depart" || result?.type === "token")
        party.present = party.present.filter((seat) => seat !== result.seat);
      return result ? "done" : "already";
    },
    sit: (name, key = party.newKey()) => party.store(party.table.sit(name, key, party.present)),
    leave: (seat) => party.store(party.table.leave(seat, party.present)),
    remove: (by, seat, person) => party.store(party.table.remove(by, seat, party.present, person)),
    token: (by, seat, key = party.newKey()) =>
      party.store(party.table.replaceToken(by, seat, key, party.present)),
    start: (by) => party.store(party.table.start(by, party.present)),
    end: (by) => party.store(party.table.end(by)),
    ask: (seat, request) => party.store(party.table.ask(seat, request)),
    move: (seat, move, at = party.table.at) => party.store(party.table.move(seat, move, at)),
    rematch: (seat) => party.store(party.table.rematch(seat, party.table.at, party.present)),

    /** Plays each move for whoever is to make it. */
    play(...moves) {
      for (const move of moves)
        expect(party.move(party.state().toMove ?? party.state().host, move), move).toBe("done");
    },
    connect(...seats) {
      party.present = [...new Set([...party.present, ...seats])];
      noteSockets([]);
    },
    disconnect(seat) {
      party.present = party.present.filter((other) => other !== seat);
      noteSockets([seat]);
    },
    /** Has the table do the next thing that it does by itself. */
    async act() {
      party.time = Math.max(party.time, party.table.dueAt);
      return party.store(party.table.carryOut(await party.table.decide(), party.table.at));
    },
    async wait(milliseconds) {
      const until = party.time + milliseconds;
      while ((party.table.dueAt ?? Infinity) <= until) await party.act();
      party.time = until;
      noteSockets([]);
    },
    /** The table that its stored entries build. */
    reopened() {
      const again = open();
      for (const entry of party.entries) again.restore(entry);
      return again;
    },
  };

  function noteSockets(closed) {
    const { present } = party;
    while (party.store(party.table.noteSockets({ present, here: present, closed })) === "done");
  }
  return party;
}

/** A table for `count` people, at which the first few have sat down. */
export function seated(game, count, people, settings = {}) {
  const party = evening(game, { seats: Array(count).fill("human"), ...settings });
  for (const name of ["Ada", "Bo", "Cy", "Di"].slice(0, people)) party.sit(name);
  return party;
}
