import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createActor } from "xstate";
import { refusal } from "../../../test/refusal.ts";
import { Card, Deck, parseCards, Random, Session, war } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";

const optionsOf = (texts) => war.rules.options.resolve(war.rules.options.fromText(texts));
const codes = (cards) => cards.map(({ code }) => code).join(" ");

/** Plays a fixed deal, with seat-order unless told otherwise, and says where every card is. */
function after(moves, deal, texts = {}) {
  const session = new Session(war, { options: optionsOf({ deal, pickup: "seat-order", ...texts }) });
  for (const move of typeof moves === "number" ? Array(moves).fill("flip") : moves) session.play(move);
  const { players, spoils } = session.snapshot.context;
  const stacks = players.map(({ downstack }) => codes(downstack)).join(" / ");
  return { session, stacks, spoils: codes(spoils), view: session.view(), outcome: session.outcome };
}

function redrawSecrets(table, random) {
  const hidden = table.players.map((player) =>
    Array.from({ length: player.cardCount }, () => player.drawCard()),
  );
  const deck = Deck.of(random.shuffle([...hidden.flat(), ...table.spoils]));
  hidden.forEach((cards, seat) => cards.forEach(() => table.players[seat].addCard(deck.draw())));
  table.spoils = deck.cards;
}

test("War conforms", () => {
  const options = [
    { levels: ["advanced", "beginner", "intermediate"], pickup: "choose" },
    { deal: [["JK"], ["JK"]] },
  ];
  assertConforms(war, { options, redrawSecrets });
});

test("the golden transcript", async () => {
  const options = {
    levels: ["advanced", "intermediate", "advanced", "beginner"],
    pickup: "choose",
    maxBattles: 12,
  };
  const text = transcript(war, { options, seed: "golden", names: ["North", "East", "South", "West"] });
  await expect(text).toMatchFileSnapshot("transcript.txt");
});

test("the machine runs on a bare XState actor", () => {
  const actor = createActor(war.machine).start();
  actor.send({ type: "flip" });
  expect(war.rules.view(actor.getSnapshot(), null).battle.laid.flat()).toHaveLength(2);
});

describe("the deal", () => {
  test.each([
    [{}, [26, 26], 0],
    [{ players: 3 }, [17, 17, 17], 1],
    [{ levels: ["beginner", "advanced"] }, [27, 27], 0],
    [{ players: 8, levels: "advanced" }, Array(8).fill(6), 6],
  ])("with %j", (options, cardCounts, spoils) => {
    expect(war.start({ options }).view()).toMatchObject({ cardCounts, spoils });
  });

  test.each([
    [{ players: "9" }, "players: 9 is not a whole number from 2 to 8."],
    [
      { levels: "beginner,advnced" },
      'levels: "advnced" is not beginner, intermediate or advanced. Did you mean "advanced"?',
    ],
    [{ players: "3", levels: "beginner,advanced" }, "levels: it lists 2 seats, but there are 3 players."],
    [{ deal: "As Kd" }, "deal: it lists 1 seat, but War takes 2 to 8 players."],
    [{ deal: "As / " }, "deal: seat 2 has no cards."],
    [{ deal: "As 2c / As" }, "deal: The card As is there twice."],
    [{ deal: "As / 2c", spoils: "2c" }, "spoils: The card 2c is there twice."],
    [{ spoils: "2c" }, "spoils: spoils need a fixed deal."],
  ])("refuses %j", (texts, message) => {
    expect(refusal(() => optionsOf(texts))).toBe(`bad-option: ${message}`);
  });
});

describe("a battle", () => {
  test("goes to the highest rank: aces are high, and a joker is below a two", () => {
    expect(after(1, "Kc 3c / Ad 4c").stacks).toBe("3c / 4c Kc Ad");
    expect(after(1, "JK 3c / 2d 4c", { levels: "advanced" }).stacks).toBe("3c / 4c JK 2d");
  });

  test("leaves the spoils alone unless it had a war", () => {
    expect(after(1, "Kc 3c / Ad 4c", { spoils: "9h" }).spoils).toBe("9h");
    expect(after(2, "Kc 3c / Kd 4c", { spoils: "9h" }).stacks).toBe(" / Kc 3c Kd 4c 9h");
  });

  test("is a war between those who tie, three down and one up, and the beaten lay no more", () => {
    const { stacks, view } = after(2, "9c 2c 3c 4c Ac 5c / 9d Kd Qd Jd 6d 7d / 8h Ah");
    expect(stacks).toBe("5c 9c 2c 3c 4c Ac 9d Kd Qd Jd 6d 8h / 7d / Ah");
    expect(view).toMatchObject({ battles: 1, wars: 1 });
  });

  test("lets a short hand turn up its last card, and an empty one stand", () => {
    expect(after(2, "9c 2c Ac / 9d 3d 4d 5d Kd 6d").view.cardCounts).toEqual([8, 1]);
    expect(after(2, "9c / 9d 3d 4d 5d 8d 6d").view.cardCounts).toEqual([6, 1]);
  });

  test("goes to the spoils when the contenders have nothing left to lay", () => {
    const { spoils, outcome } = after(2, "9c / 9d / 2h 3h", { spoils: "As" });
    expect([spoils, outcome.winners]).toEqual(["As 9c 9d 2h", [2]]);
  });

  test("is an automatic war only for a two that knows it, and only in the flip that turns it up", () => {
    expect(after(1, "2c 3c / Kd 4d", { levels: "beginner,advanced" }).view.phase).toBe("ready");
    expect(after(1, "2c 3c / Kd 4d", { levels: "intermediate,beginner" }).view.phase).toBe("atWar");
    expect(after(2, "2c / Kd 4d", { levels: "intermediate" }).view.cardCounts).toEqual([0, 3]);
  });

  test("goes to an advanced player's spy, whatever is face up", () => {
    const deal = "9c JK 3c / 9d 4d Ad";
    const { view } = after(2, deal, { levels: "advanced" });
    expect(view).toMatchObject({ cardCounts: [6, 0], spies: 1, battle: { result: "spy", winner: 0 } });
    expect(view.battle.laid.map((cards) => cards[1].card)).toEqual(["JK", null]);
    expect(after(2, deal, { levels: "intermediate,advanced" }).view.cardCounts).toEqual([0, 6]);
  });

  test("goes to two spies of one seat", () => {
    expect(after(2, "9c JK JK 3c / 9d Ad", { levels: "advanced" }).view.cardCounts).toEqual([6, 0]);
  });

  test("is a stalemate when spies meet or only jokers show, and the spoils stay", () => {
    const spies = after(2, "9c JK 3c / 9d 4d JK 5d Ad 7d / 4h 5h", { levels: "advanced", spoils: "8s" });
    expect([spies.stacks, spies.spoils]).toEqual(["9c JK 3c / 7d 9d 4d JK 5d Ad / 5h 4h", "8s"]);
    expect(after(1, "JK 3c / JK 4d")).toMatchObject({
      stacks: "3c JK / 4d JK",
      view: { battles: 1, wars: 0 },
    });
  });
});

describe("the pickup", () => {
  const deal = "5c 2c / Ad 2d / 9h 2h";

  test.each([
    ["seat-order", ["flip"], "2d 5c Ad 9h"],
    ["winner-first", ["flip"], "2d Ad 9h 5c"],
    ["choose", ["flip", "collect high-first"], "2d Ad 9h 5c"],
    ["choose", ["flip", "low"], "2d 5c 9h Ad"],
  ])("%s, %j", (pickup, moves, winnersStack) => {
    expect(after(moves, deal, { pickup }).stacks).toBe(`2c / ${winnersStack} / 2h`);
  });

  test("shuffled gives every order", () => {
    const options = optionsOf({ deal });
    const orders = Array.from({ length: 60 }, (_, seed) => {
      const stepper = war.start({ options, seed: String(seed) });
      stepper.play("flip");
      return codes(stepper.context.players[1].downstack);
    });
    expect(new Set(orders).size).toBe(6);
  });

  test("choose waits for the winner", () => {
    const { session } = after(1, deal, { pickup: "choose" });
    expect(session.toMove).toBe(1);
    expect(refusal(() => session.play("flip"))).toMatch(/^illegal-move: .*collect high-first/);
  });
});

describe("the end", () => {
  test("first-out stops at the first empty downstack, and last-standing goes on", () => {
    expect(after(1, "Ac 3c / 2d / 4h 5h").outcome).toEqual({ winners: [0], reason: "out-of-cards" });
    expect(after(1, "Ac 3c / 2d / 4h 5h", { until: "last-standing" }).outcome).toBeNull();
  });

  test("at the limit, the most cards win or share, and equal hands draw", () => {
    const limit = { maxBattles: "1" };
    expect(after(1, "Ac 3c / 2d 4d", limit).outcome).toEqual({ winners: [0], reason: "battle-limit" });
    expect(after(1, "Ac / 2d 3d 4d 5d / 2h 3h", limit).outcome.winners).toEqual([0, 1]);
    expect(after(1, "Ac / 2d 4d 5d", limit).outcome.winners).toEqual([]);
    expect(after(1, "Ac / 2d", limit).outcome.reason).toBe("out-of-cards");
  });

  test("a cycle is noticed no earlier than its first repeat, and within three times that", () => {
    let cycles = 0;
    for (let seed = 0; seed < 300; seed++) {
      const cards = Random.seeded(String(seed)).shuffle(parseCards("2c 3c 4c 5c 6c 7c 8c 9c Tc"));
      const deal = `${codes(cards.slice(0, 4))} / ${codes(cards.slice(4))}`;
      const stepper = war.start({
        options: optionsOf({ deal, pickup: seed % 2 ? "seat-order" : "winner-first" }),
      });
      const positions = new Set();
      for (; !stepper.outcome; stepper.play("flip")) positions.add(JSON.stringify(stepper.context.players));
      const { battles } = stepper.view();
      if (stepper.outcome.reason === "cycle") {
        cycles++;
        expect(positions).toContain(JSON.stringify(stepper.context.players));
        expect(battles).toBeLessThanOrEqual(3 * positions.size);
      } else {
        expect(positions.size).toBe(battles);
      }
    }
    expect(cycles).toBeGreaterThan(10);
  });
});

describe("in any game", () => {
  const anyGame = fc.record({
    seed: fc.string({ minLength: 1 }),
    options: fc.record({
      levels: fc.array(fc.constantFrom("beginner", "intermediate", "advanced"), {
        minLength: 2,
        maxLength: 8,
      }),
      pickup: fc.constantFrom("shuffled", "seat-order", "winner-first", "choose"),
      until: fc.constantFrom("first-out", "last-standing"),
      maxBattles: fc.constant(60),
    }),
  });
  const everyCard = ({ players, spoils, battle }) =>
    [...players.flatMap(({ downstack }) => downstack), ...spoils, ...battle.potFrom(0)]
      .map(({ code }) => code)
      .sort();

  test("no card is lost or doubled, really or in a bot's imagination", () => {
    fc.assert(
      fc.property(anyGame, (input) => {
        const [stepper, random] = [war.start(input), Random.seeded(input.seed)];
        const deck = new Deck(input.options.levels.includes("advanced") ? "with-jokers" : "full")
          .toJSON()
          .sort();
        while (!stepper.outcome) {
          expect(everyCard(war.imagine(stepper.view(), null, random).context).join()).toBe(deck.join());
          stepper.play(random.pick(stepper.moves));
          expect(everyCard(stepper.context).join()).toBe(deck.join());
        }
      }),
    );
  });

  test("a face-down card is neither shown nor told", () => {
    fc.assert(
      fc.property(anyGame, (setup) => {
        const session = new Session(war, setup);
        while (!session.outcome) {
          const said = JSON.stringify([session.play(session.moves[0]).happenings, session.view()]);
          const { battle, players } = session.snapshot.context;
          const laid = players.flatMap((_, seat) => battle.laidBy(seat));
          const hidden = laid.filter(({ faceUp, card }) => !faceUp && card !== Card.JOKER);
          expect(hidden.filter(({ card }) => said.includes(`"${card.code}"`))).toEqual([]);
        }
      }),
      { numRuns: 20 },
    );
  });
});

test("a battle and a player can be shown whole, for debugging", () => {
  const { battle, players } = after(2, "9c 2c Ac / 9d 3d Ad / 4h 5h").session.snapshot.context;
  expect(battle.show()).toBe("0: 9♣ (2♣) A♣\n1: 9♦ (3♦) A♦\n2: 4♥\nPlayer 1 → Player 2\nPlayer 2 → Player 1");
  expect(players[2].show()).toBe("Player 3, beginner: 5♥");
});
