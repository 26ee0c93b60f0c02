// A game with secrets, in sequence form. A sequence is one move at one information set, and stands for all of that seat's
// moves up to it. Sequence 0 is "no move yet". Each end of the game is then a pair of sequences and a number, and
// everything that the solver does is a loop over flat arrays.

import type { Seat } from "@parlour/core";

export type BySeat<Value> = readonly [Value, Value];

/** One seat's information sets. Each comes after the one that leads to it. */
export interface InformationSets {
  /** The seat's sequence before each set. */
  readonly parent: Int32Array;
  /** A set's sequences run from its `first` up to the next set's. One more entry closes the last. */
  readonly first: Int32Array;
}

/** The ends of the game as one seat meets them, grouped by its last sequence. */
interface Ends {
  /** A sequence's ends run from its `first` up to the next sequence's. One more entry closes the last. */
  readonly first: Int32Array;
  /** For each end, the rival's last sequence. */
  readonly rivals: Int32Array;
  /** For each end, the seat's result, times the chance of the cards and dice that lead there. */
  readonly payoff: Float64Array;
}

export interface SequenceForm {
  readonly sets: BySeat<InformationSets>;
  readonly ends: BySeat<Ends>;
}

/** For each end of the game, `last` has each seat's last sequence, and `payoff` is the first seat's, as `Ends` counts it. */
export function sequenceForm(
  sets: BySeat<InformationSets>,
  last: BySeat<readonly number[]>,
  payoff: readonly number[],
): SequenceForm {
  function endsOf(seat: Seat): Ends {
    const [own, rivals, sign] = [forSeat(last, seat), forSeat(last, 1 - seat), seat === 0 ? 1 : -1];
    // A counting sort. Each entry of `first` begins just past its sequence's ends, and moves back as they are placed.
    const first = new Int32Array(sequenceCount(forSeat(sets, seat)) + 1);
    for (const sequence of own) first[sequence] = (first[sequence] ?? 0) + 1;
    for (let sequence = 1; sequence < first.length; sequence++)
      first[sequence] = (first[sequence] ?? 0) + (first[sequence - 1] ?? 0);
    const ends = { first, rivals: new Int32Array(own.length), payoff: new Float64Array(own.length) };
    for (let end = own.length - 1; end >= 0; end--) {
      const sequence = own[end] ?? 0;
      const place = (first[sequence] = (first[sequence] ?? 0) - 1);
      ends.rivals[place] = rivals[end] ?? 0;
      ends.payoff[place] = sign * (payoff[end] ?? 0);
    }
    return ends;
  }
  return { sets, ends: [endsOf(0), endsOf(1)] };
}

export function forSeat<Value>(pair: BySeat<Value>, seat: Seat): Value {
  return seat === 0 ? pair[0] : pair[1];
}

function sequenceCount({ first }: InformationSets): number {
  return first.at(-1) ?? 1;
}

/** A zero for each sequence. */
export function perSequence(sets: InformationSets): Float64Array {
  return new Float64Array(sequenceCount(sets));
}

/** Makes probabilities of the positive weights in each set. Where there are none, every move is as likely. */
export function normalise(
  { parent, first }: InformationSets,
  weights: Float64Array,
  policy: Float64Array,
): Float64Array {
  for (let set = 0; set < parent.length; set++) {
    const from = first[set] ?? 0;
    const to = first[set + 1] ?? 0;
    let total = 0;
    for (let move = from; move < to; move++) total += Math.max(weights[move] ?? 0, 0);
    for (let move = from; move < to; move++)
      policy[move] = total > 0 ? Math.max(weights[move] ?? 0, 0) / total : 1 / (to - from);
  }
  return policy;
}

/** Fills `plan` with how likely a policy is to make all the moves of each sequence, given the chance to. */
export function planOf(sets: InformationSets, policy: Float64Array, plan = perSequence(sets)): Float64Array {
  const { parent, first } = sets;
  plan[0] = 1;
  for (let set = 0; set < parent.length; set++) {
    const reach = plan[parent[set] ?? 0] ?? 0;
    const to = first[set + 1] ?? 0;
    for (let move = first[set] ?? 0; move < to; move++) plan[move] = reach * (policy[move] ?? 0);
  }
  return plan;
}

/** Fills `values` with what a seat gains from the games that end on each of its sequences, against its rival's plan. */
export function endValues(
  { sets, ends }: SequenceForm,
  seat: Seat,
  rivalsPlan: Float64Array,
  values = perSequence(forSeat(sets, seat)),
): Float64Array {
  const { first, rivals, payoff } = forSeat(ends, seat);
  for (let sequence = 0, end = 0; sequence < values.length; sequence++) {
    const to = first[sequence + 1] ?? 0;
    let value = 0;
    for (; end < to; end++) value += (payoff[end] ?? 0) * (rivalsPlan[rivals[end] ?? 0] ?? 0);
    values[sequence] = value;
  }
  return values;
}

/** The most that a seat can gain against its rival's plan. If `policy` is given, the moves that do so are set to 1 in it. */
export function bestResponse(
  form: SequenceForm,
  seat: Seat,
  rivalsPlan: Float64Array,
  policy?: Float64Array,
): number {
  const { parent, first } = forSeat(form.sets, seat);
  const values = endValues(form, seat, rivalsPlan);
  for (let set = parent.length - 1; set >= 0; set--) {
    const to = first[set + 1] ?? 0;
    let best = first[set] ?? 0;
    for (let move = best + 1; move < to; move++) if ((values[move] ?? 0) > (values[best] ?? 0)) best = move;
    const before = parent[set] ?? 0;
    values[before] = (values[before] ?? 0) + (values[best] ?? 0);
    if (policy) policy[best] = 1;
  }
  return values[0] ?? 0;
}

/** Adds to each sequence's value what follows it under `policy`, and adds to `regrets` how much better each move is than its set. */
export function addRegrets(
  { parent, first }: InformationSets,
  policy: Float64Array,
  values: Float64Array,
  regrets: Float64Array,
): void {
  for (let set = parent.length - 1; set >= 0; set--) {
    const from = first[set] ?? 0;
    const to = first[set + 1] ?? 0;
    let value = 0;
    for (let move = from; move < to; move++) value += (policy[move] ?? 0) * (values[move] ?? 0);
    for (let move = from; move < to; move++)
      regrets[move] = (regrets[move] ?? 0) + (values[move] ?? 0) - value;
    const before = parent[set] ?? 0;
    values[before] = (values[before] ?? 0) + value;
  }
}
