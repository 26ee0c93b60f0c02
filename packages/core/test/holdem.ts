import fc from "fast-check";
import { holdem, Random, Session } from "../src/index.ts";

export const optionsOf = (texts) => holdem.rules.options.resolve(holdem.rules.options.fromText(texts));

/** A session after a deal and these moves, which are split by commas. */
export function after(texts, moves = "") {
  const session = new Session(holdem, {
    options: optionsOf({ blinds: "5,10", ...texts }),
    names: ["Ada", "Bo"],
  });
  for (const move of ["deal", ...moves.split(", ").filter(Boolean)]) session.play(move);
  return session;
}

/** Tables where stacks are short beside the blinds, so that all-ins and side pots are common. */
export const tables = fc.record({
  seed: fc.string({ minLength: 1 }),
  options: fc.record({
    stacks: fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 2, maxLength: 10 }),
    blinds: fc.constantFrom([1, 2], [5, 10], [0, 3], [2, 4, 8], [1, 2, 0, 0, 5]),
    antes: fc.constantFrom(0, 3, [0, 10], [2, 2, 2]),
    hands: fc.integer({ min: 1, max: 6 }),
  }),
});

/** Plays to the end, with any amounts and with needless folds too, and gives each move as it is made. */
export function* playAtRandom(runner, seed) {
  const random = Random.seeded(seed, "test");
  while (!runner.outcome) {
    const { moves, amount, toMove } = runner;
    const raises = amount ? [`raise ${amount.min + random.int(amount.max - amount.min + 1)}`] : [];
    const move = toMove === null ? "deal" : random.pick([...moves, ...raises, "fold", "c", "c", "c", "c"]);
    runner.play(move);
    yield move;
  }
}
