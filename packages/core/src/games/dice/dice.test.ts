import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../test/refusal.ts";
import { dice, DicePlayer, Random, Session } from "../../index.ts";
import { assertConforms, transcript } from "../../testing/index.ts";

test("dice conforms", () => assertConforms(dice));

test("the golden transcript", async () => {
  const text = transcript(dice, { options: { counter: 3 }, seed: "golden", names: ["North", "South"] });
  await expect(text).toMatchFileSnapshot("transcript.txt");
});

test("the higher die's counter falls, the other's rises, and the first at 0 wins", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.nat(), (counter, seed) => {
      const stepper = dice.start({ options: { counter }, seed: String(seed) });
      let lead = 0;
      while (Math.abs(lead) < counter) {
        expect(stepper.outcome).toBeNull();
        stepper.play("roll");
        const view = stepper.view();
        lead += Math.sign(view.dice[0] - view.dice[1]);
        expect(view.counters).toEqual([counter - lead, counter + lead]);
      }
      expect(stepper.outcome).toEqual({ winners: [lead > 0 ? 0 : 1], reason: "counter-zero" });
    }),
  );
});

test("the dice have no value before the first roll", () => {
  expect(dice.start().view()).toMatchObject({ dice: [null, null], counters: [10, 10], rounds: 0 });
});

test("a player rolls their own die and moves their own counter", () => {
  const player = new DicePlayer({ name: "North", isComputer: true });
  const face = player.roll(Random.seeded("1"));
  player.increment();
  player.increment();
  player.decrement();
  expect(player.show()).toBe(`North (computer): die ${face}, counter 11`);
});

test("a counter out of range and a move of another game are refused", () => {
  expect(refusal(() => dice.start({ options: { counter: 101 } }))).toMatch(/counter: 101 is not .* 1 to 100/);
  expect(refusal(() => new Session(dice).play("rol"))).toMatch(/unknown-move.*Did you mean "roll"/);
});
