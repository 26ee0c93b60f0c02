import type { Seat } from "@parlour/core";
import {
  addRegrets,
  bestResponse,
  endValues,
  normalise,
  forSeat,
  perSequence,
  planOf,
  type BySeat,
  type InformationSets,
  type SequenceForm,
} from "../building/sequence-form.ts";

/** What one seat has learnt. Each array has a number for each of its sequences. */
class Learner {
  readonly sets: InformationSets;
  /** How much better each move would have done than the policies that were played, with older iterations discounted. */
  readonly regrets: Float64Array;
  readonly policy: Float64Array;
  readonly plan: Float64Array;
  /** The weighted sum of every iteration's plan. It is this average that nears an equilibrium. */
  readonly planSum: Float64Array;
  readonly values: Float64Array;

  constructor(sets: InformationSets) {
    this.sets = sets;
    this.regrets = perSequence(sets);
    this.policy = normalise(sets, this.regrets, perSequence(sets));
    this.plan = planOf(sets, this.policy);
    this.planSum = perSequence(sets);
    this.values = perSequence(sets);
  }
}

/**
 * Discounted counterfactual regret minimisation, with the exponents 1.5, 0 and 2 of Brown and Sandholm. The seats take
 * turns to play each move in proportion to how much they regret not having played it.
 */
export class Cfr {
  iterations = 0;
  readonly #form: SequenceForm;
  readonly #learners: BySeat<Learner>;

  constructor(form: SequenceForm) {
    this.#form = form;
    this.#learners = [new Learner(form.sets[0]), new Learner(form.sets[1])];
  }

  /** What a perfect rival gains against the average policies, as a mean of the two seats. */
  get exploitability(): number {
    return Math.max(0, (this.concededBy(0) + this.concededBy(1)) / 2);
  }

  /** The first seat's result when the average policies meet. */
  get value(): number {
    const plan = this.#averagePlan(0);
    const values = endValues(this.#form, 0, this.#averagePlan(1));
    return values.reduce((sum, value, sequence) => sum + value * (plan[sequence] ?? 0), 0);
  }

  /** What a perfect rival gains against one seat's average policy. */
  concededBy(seat: Seat): number {
    return bestResponse(this.#form, 1 - seat, this.#averagePlan(seat));
  }

  averagePolicy(seat: Seat): Float64Array {
    const { sets, planSum } = forSeat(this.#learners, seat);
    return normalise(sets, planSum, perSequence(sets));
  }

  iterate(times: number): void {
    for (let left = times; left > 0; left--) {
      this.iterations++;
      this.#update(0);
      this.#update(1);
    }
  }

  #averagePlan(seat: Seat): Float64Array {
    return planOf(forSeat(this.#form.sets, seat), this.averagePolicy(seat));
  }

  #update(seat: Seat): void {
    const { sets, regrets, policy, plan, planSum, values } = forSeat(this.#learners, seat);
    endValues(this.#form, seat, forSeat(this.#learners, 1 - seat).plan, values);
    addRegrets(sets, policy, values, regrets);
    planOf(sets, normalise(sets, regrets, policy), plan);

    const growth = this.iterations * Math.sqrt(this.iterations);
    const kept = growth / (growth + 1);
    const weight = this.iterations * this.iterations;
    for (let sequence = 0; sequence < regrets.length; sequence++) {
      const regret = regrets[sequence] ?? 0;
      regrets[sequence] = regret * (regret > 0 ? kept : 0.5);
      planSum[sequence] = (planSum[sequence] ?? 0) + weight * (plan[sequence] ?? 0);
    }
  }
}
