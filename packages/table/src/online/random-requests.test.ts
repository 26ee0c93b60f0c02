import { games, holdem, Random, replay } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { evening } from "../../test/evening.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const cardsIn = (data) =>
  JSON.stringify(data).match(/(?<![A-Za-z])[2-9TJQKA][shdc](?![a-z])|(?<=[shdc?])[2-9TJQKA][shdc]/g) ?? [];
const peopleAt = (party) => party.state().seats.flatMap(({ person }, seat) => (person === null ? [] : seat));

/** Anyone asks for anything, whether or not it fits. Gives the seat's offer in `can`, if there is one, and the answer. */
async function sendRandomRequest(party, chance) {
  const people = peopleAt(party);
  if (people.length === 0 || chance.int(12) === 0)
    return [party.state().can.sit ?? false, party.sit(chance.pick(["Ada", "ada", "Bo"]))];
  const by = chance.int(3) === 0 ? party.state().host : chance.pick(people);
  const { can, seats, waitingFor } = party.state(by);
  const other = chance.pick([...seats.keys()].filter((seat) => seat !== by || seats.length === 1));
  const rarely = (request) => () => (chance.int(4) === 0 ? request() : []);
  const move = () => {
    const seat = waitingFor.find((one) => people.includes(one)) ?? by;
    const { moves } = party.state(seat);
    return moves.length > 0 ? [true, party.move(seat, chance.pick([...moves, moves[0], moves[0]]))] : [];
  };
  return chance.pick([
    ...Array(14).fill(move),
    ...Array(3).fill(async () => (party.table.dueAt === null ? [] : [true, await party.act()])),
    async () => (await party.wait(chance.int(70_000)), []),
    () => (party.connect(by), []),
    () => (party.present.includes(by) && party.disconnect(by), []),
    () => [false, party.move(by, chance.pick(["end", "leave 1", "nonsense"]))],
    () => [can.start ?? false, party.start(by)],
    () => [can.rematch ?? false, party.rematch(by)],
    () => [can.sitOut ?? false, party.ask(by, "sit-out")],
    ...Array(3).fill(() => [can.comeBack ?? false, party.ask(by, "sit-in")]),
    ...Array(2).fill(() => [can.rebuy ?? false, party.ask(by, "rebuy")]),
    () => [true, party.token(by, by)],
    () => [other === by || (can.handOver?.includes(other) ?? false), party.token(by, other)],
    rarely(() => [can.rebuy ?? false, party.ask(by, "decline")]),
    rarely(() => [can.end ?? false, party.end(by)]),
    rarely(() => [true, party.leave(by)]),
    rarely(() => [other === by || (can.remove?.includes(other) ?? false), party.remove(by, other)]),
  ])();
}

/** Something is due, or someone who is seated is offered a way forward. With a clock, nobody can hold up a game by doing nothing. */
function expectNotStuck(party) {
  const { status, isResting, turnSeconds, can, seats } = party.state();
  if (party.table.dueAt !== null) return expect(isResting).toBe(false);
  const offers = peopleAt(party).map((seat) => party.state(seat));
  const mayAct = offers.some(
    ({ moves, can: own }) => moves.length > 0 || own.comeBack || own.rebuy || own.start,
  );
  // Someone who is out of chips and has gone wakes the table by connecting again.
  const mayReturn = isResting && offers.some(({ seat }) => !seats[seat].present);
  expect(mayAct || mayReturn || (can.sit && (status !== "playing" || offers.length === 0))).toBe(true);
  if (status === "playing" && turnSeconds && !isResting)
    expect(offers.some(({ can: own }) => own.comeBack)).toBe(true);
}

async function run(game, settings, steps, check = () => undefined) {
  const party = evening(game, settings);
  const chance = Random.seeded(settings.seed, "requests");
  for (let step = 0; step < steps; step++) {
    const [isOffered, answer] = await sendRandomRequest(party, chance);
    expect(answer === "done", `${settings.seed}, step ${step}: ${answer}`).toBe(isOffered ?? false);
    expectNotStuck(party);
    check(party);
  }
  const everything = (table) => [
    table.dueAt,
    table.stateFor(null, party.present),
    peopleAt(party).map((seat) => [table.stateFor(seat, party.present), table.recordsFor(seat)]),
  ];
  expect(everything(party.reopened())).toEqual(everything(party.table));
  return party;
}

describe("random requests from random people", () => {
  test.each([...Array(12).keys()])(
    "lose and make no chip in hold'em, and show nobody another's card (seed %i)",
    async (seed) => {
      const seats = ["human", "human", "human", seed % 2 ? "random" : "human"];
      const options = {
        players: 4,
        stacks: [12, 20, 7, 30],
        rebuys: seed % 3,
        doubleEvery: 4,
        hands: 12,
        antes: seed % 2,
      };
      // The stored entries say who had each seat when its cards were dealt. A holder is the entry by which they got it.
      const [holders, dealtTo] = [new Map(), new Map()];
      let read = 0;

      const party = await run(
        holdem,
        { seats, options, turnSeconds: seed % 4 ? 30 : null, seed: `${seed}` },
        300,
        (party) => {
          for (const entry of party.entries.slice(read)) {
            if (entry.type === "join" || (entry.type === "token" && entry.by !== undefined))
              holders.set(entry.seat, entry);
            if (entry.seed) dealtTo.clear();
            if (entry.move === "deal") for (const [seat, holder] of holders) dealtTo.set(seat, holder);
          }
          read = party.entries.length;
          const anyones = party.state();
          if (!anyones.view) return;
          const { standings, view } = anyones;
          expect(sum(standings.map(({ net }) => net))).toBe(0);
          expect(new Set(standings.map(({ name }) => name.toLowerCase())).size).toBe(standings.length);
          expect(sum(view.stacks) + view.pot).toBe(sum(view.stacksAtDeal));
          for (const winner of anyones.outcome?.winners ?? []) expect(view.seating[winner]).not.toBe("left");

          const open = cardsIn([
            view.board,
            view.showdown && view.hole.filter((_, seat) => view.inHand[seat]),
          ]);
          expect(open).toEqual(expect.arrayContaining(cardsIn(anyones)));
          for (const seat of peopleAt(party)) {
            const state = party.state(seat);
            const own = dealtTo.get(seat) === holders.get(seat) ? (state.view.hole[seat] ?? []) : [];
            expect([...open, ...own]).toEqual(expect.arrayContaining(cardsIn(state)));
          }
        },
      );

      for (const seat of peopleAt(party)) {
        const arrival = party.entries.indexOf(holders.get(seat));
        const dealsSince = party.entries.slice(arrival).filter(({ move }) => move === "deal").length;
        const records = party.table.recordsFor(seat);
        const kept = sum(records.map(({ options: { deals } }) => deals.length));
        expect(dealsSince - kept).toBe(party.state().toMove !== null && dealsSince > 0 ? 1 : 0);
        for (const record of records) {
          const { snapshot } = replay(holdem, record);
          expect(sum(holdem.rules.payoffsSoFar(snapshot))).toBe(0);
        }
      }
    },
  );

  const SHORT = { dice: { counter: 1 }, war: { players: 3, maxBattles: 3 }, hearts: { hands: 1 } };
  test.each(games.filter((game) => game !== holdem))(
    "never leave $id stuck, and are done just when they are offered",
    async (game) => {
      const options = SHORT[game.id] ?? {};
      const seats = Array(game.rules.seats(game.rules.options.resolve(options))).fill("human");
      for (const turnSeconds of [null, 30])
        await run(game, { seats, options, turnSeconds, seed: `${turnSeconds}` }, 200);
    },
  );
});
