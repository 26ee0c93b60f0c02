import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { grade, solve } from "@parlour/bots";
import type { Game } from "@parlour/core";
import { createJiti } from "jiti";
import { cpuSeconds, median, type Row } from "../measure.ts";
import { PlainCfr } from "../peers/plain-cfr.ts";

export const LEDUC_POKER = fileURLToPath(new URL("../../../examples/leduc-poker.ts", import.meta.url));
const WITHIN = 0.001;
const VALUE = -0.085606;
const MOST_ITERATIONS = 2_000;
const ROUNDS = 15;
const ITERATIONS_BETWEEN_GRADES = 10;

async function secondsOf(work: () => unknown): Promise<number> {
  const began = cpuSeconds();
  await work();
  return cpuSeconds() - began;
}

/** Ours builds its tree afresh every time. The peer takes so long that it runs once, and its grading isn't counted. */
export async function solves(): Promise<Row> {
  const game = await createJiti(import.meta.url).import<Game>(LEDUC_POKER, { default: true });
  const solveOnce = async (): Promise<void> => {
    const { value, exploitability } = await solve(game, { within: WITHIN });
    assert.ok(exploitability <= WITHIN && Math.abs(value - VALUE) <= 2 * WITHIN);
  };
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await secondsOf(solveOnce));

  const plain = new PlainCfr(game);
  let seconds = 0;
  do {
    assert.ok(plain.iterations < MOST_ITERATIONS, "The plain solver isn't converging.");
    seconds += await secondsOf(() => {
      for (let left = ITERATIONS_BETWEEN_GRADES; left > 0; left--) plain.iterate();
    });
  } while ((await grade(game, plain.bot)).exploitability > WITHIN);

  const [ours, peer] = [1 / median(times), 1 / seconds];
  const beside = `a plain recursive CFR+ on the stepper, for ${plain.iterations} iterations`;
  return { benchmark: "solve", ours, peer, ratio: ours / peer, unit: "solves/s", beside };
}
