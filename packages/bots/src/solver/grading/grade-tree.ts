import { at, range, type Seat } from "@parlour/core";
import { policyOf, situationOf } from "../building/questions.ts";
import {
  addRegrets,
  bestResponse,
  endValues,
  forSeat,
  perSequence,
  planOf,
  type SequenceForm,
} from "../building/sequence-form.ts";
import type { BotsGame } from "../building/tree.ts";
import type { Walker } from "../building/walker.ts";
import { Cfr } from "../solving/cfr.ts";
import type { Interview, Past } from "./interview.ts";
import { LEAST_COST, type CostlyDecision, type SeatGrade } from "./report.ts";

/** Enough for advice. No exploitability depends on it. */
const ADVICE_ITERATIONS = 300;
/** How many decisions are tried with other policies, and how many other moves at each. */
const SUSPECTS = 30;
const MOVES_TRIED = 3;

const advisers = new WeakMap<SequenceForm, Cfr>();

/** Grades one seat of a game with secrets. */
export async function gradeInTree(
  walker: Walker,
  game: BotsGame,
  seat: Seat,
  interview: Interview,
): Promise<SeatGrade> {
  const { form, decisions } = game;
  const sets = forSeat(form.sets, seat);
  const advice = adviserFor(form).averagePolicy(seat);
  // The bot is asked only where its own moves can lead. The advice fills in the rest, for when a move is changed.
  const policy = advice.slice();
  const plan = perSequence(sets).fill(1, 0, 1);
  const pastOf = (set: number): Past | null => {
    const { after } = at(decisions, set);
    return (
      after && {
        question: at(decisions, after.decision).question,
        move: after.move,
        previous: pastOf(after.decision),
      }
    );
  };
  for (const [set, { question }] of decisions.entries()) {
    const reach = plan[sets.parent[set] ?? 0] ?? 0;
    if (reach === 0) continue;
    const chances = await interview.policyAt(question, pastOf(set), reach);
    policy.set(chances, sets.first[set]);
    plan.set(
      chances.map((chance) => reach * chance),
      sets.first[set],
    );
  }
  const conceded = bestResponse(form, 1 - seat, plan);
  return { conceded, worst: costlyDecisions(walker, game, seat, policy, advice) };
}

function adviserFor(form: SequenceForm): Cfr {
  const adviser = advisers.get(form) ?? new Cfr(form);
  adviser.iterate(ADVICE_ITERATIONS - adviser.iterations);
  advisers.set(form, adviser);
  return adviser;
}

/**
 * A decision's cost is how far the exploitability falls when it alone is changed, and the rival adapts. Only the
 * decisions that lose most against the rival as it stands are tried.
 */
function costlyDecisions(
  walker: Walker,
  { form, decisions }: BotsGame,
  seat: Seat,
  policy: Float64Array,
  advice: Float64Array,
): CostlyDecision[] {
  const [sets, rivalsSets] = [forSeat(form.sets, seat), forSeat(form.sets, 1 - seat)];
  const plan = planOf(sets, policy);
  const response = perSequence(rivalsSets);
  const conceded = bestResponse(form, 1 - seat, plan, response);
  const regrets = perSequence(sets);
  addRegrets(sets, policy, endValues(form, seat, planOf(rivalsSets, response)), regrets);

  const partOf = (all: Float64Array, set: number): number[] => [
    ...all.subarray(sets.first[set], sets.first[set + 1]),
  ];
  const suspects = decisions
    .map((_, set) => {
      const regret = partOf(regrets, set).reduce((most, each) => Math.max(most, each));
      return { set, loss: (plan[sets.parent[set] ?? 0] ?? 0) * regret };
    })
    .filter(({ loss }) => loss > LEAST_COST)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, SUSPECTS);

  return suspects.flatMap(({ set }) => {
    const own = partOf(policy, set);
    let best = { chances: own, cost: 0 };
    for (const chances of alternativesTo(own, partOf(advice, set), partOf(regrets, set))) {
      policy.set(chances, sets.first[set]);
      const cost = (conceded - bestResponse(form, 1 - seat, planOf(sets, policy))) / 2;
      if (cost > best.cost + LEAST_COST) best = { chances, cost };
    }
    policy.set(own, sets.first[set]);
    const { question, line } = at(decisions, set);
    const [played, better] = [policyOf(question.moves, own), policyOf(question.moves, best.chances)];
    return best.cost > 0
      ? { ...situationOf(walker, question, line), policy: played, better, cost: best.cost }
      : [];
  });
}

/** Simplest first: always a promising move, the equilibrium's mix, and half a step towards such a move. */
function alternativesTo(
  own: readonly number[],
  equilibrium: number[],
  regrets: readonly number[],
): number[][] {
  const promising = range(own.length)
    .sort((one, other) => at(regrets, other) - at(regrets, one))
    .slice(0, MOVES_TRIED);
  const towards = (share: number): number[][] =>
    promising.map((best) => own.map((chance, move) => (1 - share) * chance + (move === best ? share : 0)));
  return [...towards(1), equilibrium, ...towards(0.5)];
}
