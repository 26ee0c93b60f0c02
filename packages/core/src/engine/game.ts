import type { AnyStateMachine } from "xstate";
import { compileChart, phaseNamed } from "./chart.ts";
import { ParlourError } from "./errors.ts";
import type { GameInput } from "./input.ts";
import type { Random } from "./random.ts";
import { Referee } from "./referee.ts";
import { ChartStepper, type Stepper } from "./stepper.ts";
import type { GameTypes, Rules, Seat, Words } from "./types.ts";

export interface GameDefinition<T extends GameTypes, Machine extends AnyStateMachine> {
  /** An ordinary XState machine, whose input is a `GameInput`. */
  readonly machine: Machine;
  readonly rules: Rules<T>;
  readonly words: Words<T>;
}

export interface Game<
  T extends GameTypes = GameTypes,
  Machine extends AnyStateMachine = AnyStateMachine,
> extends GameDefinition<T, Machine> {
  readonly id: string;
  /** The canonical form of a move in any spelling. Throws an `unknown-move` error. */
  readMove(text: string): T["move"];
  /** A new game on the stepper. For narration, undo and a record, use a `Session`. */
  start(input?: GameInput<T["givenOptions"] | T["options"]>): Stepper<T>;
  /** A stepper on a state that fits the view, with the secrets drawn afresh. Needs `rules.imagine`. */
  imagine(view: T["view"], seat: Seat | null, random: Random): Stepper<T>;
}

/** Joins a chart to its rules and words. Throws a `bad-game` error for a chart that the stepper can't run. */
export function defineGame<T extends GameTypes, Machine extends AnyStateMachine = AnyStateMachine>(
  definition: GameDefinition<T, Machine>,
): Game<T, Machine> {
  const { machine, rules, words } = definition;
  const compiled = { chart: compileChart(machine), rules, referee: new Referee(rules, words) };

  const unknown = Object.keys(words.happenings).find(
    (update) => !(update in machine.implementations.actions),
  );
  if (unknown !== undefined) {
    throw new ParlourError(
      "bad-game",
      `There are happenings for "${unknown}", which is not an update of the chart.`,
    );
  }

  return {
    id: rules.id,
    machine,
    rules,
    words,
    readMove: (text) => compiled.referee.readMove(text),
    start: (input) => ChartStepper.start(compiled, input),
    imagine(view, seat, random) {
      if (!rules.imagine) throw new ParlourError("bad-game", `${words.title} can't imagine a position.`);
      const { value, context } = rules.imagine(view, seat, random);
      return new ChartStepper(compiled, phaseNamed(compiled.chart.phases, value), context);
    },
  };
}
