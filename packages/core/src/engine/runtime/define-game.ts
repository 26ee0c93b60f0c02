import type { AnyStateMachine } from "xstate";
import { ParlourError } from "../../basics/errors.ts";
import { declareBook } from "../../language/known-books.ts";
import type { Translations } from "../../language/language.ts";
import type { Game, GameDefinition } from "../definition/game.ts";
import type { GameTypes } from "../definition/types.ts";
import { blankWording, type Wording } from "../definition/wording.ts";
import { compileChart, phaseNamed } from "./chart.ts";
import { checkChart } from "./check-chart.ts";
import { Referee } from "./referee.ts";
import { ChartStepper } from "./stepper.ts";

/** Joins a chart to its rules and words. Throws a `bad-game` error for a chart that the stepper can't run. */
export function defineGame<
  T extends GameTypes,
  Machine extends AnyStateMachine = AnyStateMachine,
  Books extends Translations<Wording<T>> = Translations<Wording<T>>,
>(definition: GameDefinition<T, Machine, Books>): Game<T, Machine, Books> {
  const { machine, words, translations } = definition;
  // An undo would let a seat choose again, having seen what the others chose.
  const rules = definition.rules.waitingFor ? { undoable: false, ...definition.rules } : definition.rules;
  checkChart(machine);
  const unknown = Object.keys(words.happenings).find(
    (update) => !(update in machine.implementations.actions),
  );
  if (unknown !== undefined) {
    throw new ParlourError(
      "bad-game",
      `There are happenings for "${unknown}", which is not an update of the chart.`,
    );
  }

  // A module in JavaScript may lack its options, which whatever loads it will say.
  if ("options" in rules) declareBook(rules.id, blankWording(rules, words));
  const compiled = { chart: compileChart(machine), rules, referee: new Referee(definition) };

  return {
    id: rules.id,
    machine,
    rules,
    words,
    translations,
    readMove: (text) => compiled.referee.readMove(text),
    start: (input) => ChartStepper.start(compiled, input),
    imagine(view, seat, random) {
      if (!rules.imagine) throw new ParlourError("bad-game", `${words.title} can't imagine a position.`);
      const { value, context } = rules.imagine(view, seat, random);
      return new ChartStepper(compiled, phaseNamed(compiled.chart.phases, value), context);
    },
  };
}
