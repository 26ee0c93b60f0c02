import { ParlourError } from "../../basics/errors.ts";
import { counted, listed } from "../../basics/english.ts";
import type { Asked, Edge, Phase } from "./chart.ts";

/** The most `always` transitions that one move may lead through. */
const LONGEST_CHAIN = 1_000_000;
/** How much further a loop is followed, to see which states it takes in. */
const STEPS_TRACED = 1000;

/** Takes the first edge whose guard holds, and gives its target, or null if there is none. */
export function followFirst(first: Edge | null, asked: Asked): Phase | null {
  for (let edge = first; edge !== null; edge = edge.otherwise) {
    const { guard, update } = edge;
    if (guard !== null && !guard(asked)) continue;
    if (update !== null) update(asked.context, asked.event);
    return edge.target;
  }
  return null;
}

/** Follows `always` until the chart rests, and gives the phase where it does. Throws a `bad-game` error if it never does. */
export function settle(start: Phase, asked: Asked, stepsSoFar = 0): Phase {
  let phase = start;
  for (let steps = stepsSoFar; ; steps++) {
    const next = followFirst(phase.always, asked);
    if (next === null) return phase;
    if (steps >= LONGEST_CHAIN) throw endlessLoop(next, asked);
    phase = next;
  }
}

function endlessLoop(start: Phase, asked: Asked): ParlourError {
  const names = new Set<string>();
  let phase: Phase | null = start;
  for (let steps = 0; phase !== null && steps < STEPS_TRACED; steps++) {
    names.add(`"${phase.name}"`);
    phase = followFirst(phase.always, asked);
  }
  const evidence = `its "always" transitions don't come to rest in ${counted(LONGEST_CHAIN, "step")}`;
  return new ParlourError(
    "bad-game",
    `The chart goes round for ever in ${listed([...names].sort())}: ${evidence}.`,
  );
}
