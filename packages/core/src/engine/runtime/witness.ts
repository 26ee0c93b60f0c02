import type { Game, Stepper } from "../definition/game.ts";
import type { GameTypes } from "../definition/types.ts";
import { compileChart } from "./chart.ts";
import { Referee } from "./referee.ts";
import { ChartStepper, type Compiled } from "./stepper.ts";

/** Runs a game on steppers that give each move's happenings, as a session does, at a fraction of an actor's cost. */
export class Witness<T extends GameTypes> {
  readonly #compiled: Compiled<T>;
  #happenings: T["happening"][] = [];
  /** A context that equals the one being changed and will stay as it is, if there is one to hand. */
  #snapshot: T["context"] | null = null;

  constructor(game: Game<T>) {
    const copy = (context: unknown): T["context"] => chart.copy(context) as T["context"];
    const chart = compileChart(game.machine, (update, names) => {
      const tellers = names.flatMap((name) => game.words.happenings[name] ?? []);
      return (context, event) => {
        const before = tellers.length > 0 ? (this.#snapshot ?? copy(context)) : null;
        update(context, event);
        this.#snapshot = null;
        if (before === null) return;
        const step = { before, after: (this.#snapshot = copy(context)), event: event as T["event"] };
        for (const teller of tellers) this.#happenings.push(...teller(step));
      };
    });
    this.#compiled = { chart, rules: game.rules, referee: new Referee(game) };
  }

  start(input: unknown): Stepper<T> {
    this.#snapshot = null;
    this.#happenings = [];
    return ChartStepper.start(this.#compiled, input);
  }

  /** Plays a move on a copy of a stepper that came from this witness. The happenings include those for one seat only. */
  play(from: Stepper<T>, move: string): { stepper: Stepper<T>; happenings: T["happening"][] } {
    const stepper = from.clone();
    this.#snapshot = from.context;
    this.#happenings = [];
    stepper.play(move);
    return { stepper, happenings: this.#happenings };
  }
}
