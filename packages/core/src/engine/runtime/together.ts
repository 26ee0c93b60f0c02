import type { Game, Stepper } from "../definition/game.ts";
import type { GameTypes, Seat, State } from "../definition/types.ts";
import { compileChart, phaseNamed } from "./chart.ts";
import { Referee } from "./referee.ts";
import { ChartStepper, type Compiled } from "./stepper.ts";

/** Compiled afresh, since a game from outside may have been defined by another copy of the core. */
const compiledGames = new WeakMap<object, unknown>();

/**
 * Where seats choose at the same time, the position as `seat` will find it when the chart comes to its choice. Those
 * before it make their first listed move, and any other would do, since nothing that it is told may depend on theirs.
 */
export function aheadTo<T extends GameTypes>(seat: Seat, game: Game<T>, state: State<T>): Stepper<T> {
  const compiled = (compiledGames.get(game) ?? {
    chart: compileChart(game.machine),
    rules: game.rules,
    referee: new Referee(game),
  }) as Compiled<T>;
  compiledGames.set(game, compiled);
  const { phases, copy } = compiled.chart;
  const stepper = new ChartStepper(
    compiled,
    phaseNamed(phases, state.value),
    copy(state.context) as T["context"],
  );
  return playUpTo(seat, stepper, ({ moves }) => moves[0] ?? "");
}

/** Has `choose` move for the seats that come before `seat` among those who are choosing. */
export function playUpTo<T extends GameTypes>(
  seat: Seat,
  stepper: Stepper<T>,
  choose: (stepper: Stepper<T>) => string,
): Stepper<T> {
  for (let before = stepper.waitingFor.indexOf(seat); before > 0; before--) stepper.play(choose(stepper));
  return stepper;
}

/** The canonical form of a choice that `seat` makes before its turn. An illegal one throws the reason. */
export function admitEarly<T extends GameTypes>(
  text: string,
  seat: Seat,
  game: Game<T>,
  state: State<T>,
): T["move"] {
  return new Referee(game).admit(aheadTo(seat, game, state), text, false);
}
