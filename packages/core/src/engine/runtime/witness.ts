import type { Game, Stepper } from "../definition/game.ts";
import type { GameTypes, Step, Words } from "../definition/types.ts";
import { compileChart } from "./chart.ts";
import { Referee } from "./referee.ts";
import { ChartStepper, type Compiled } from "./stepper.ts";

/** An update that has been made, and whose happenings are still to be worked out. */
interface UntoldUpdate<T extends GameTypes> extends Omit<Step<T>, "after"> {
  readonly tellers: readonly Words<T>["happenings"][string][];
}

/**
 * Runs a game on steppers that give each move's happenings, as a session does, at a fraction of an actor's cost. Its
 * steppers must not be played on, since happenings may share parts of their contexts.
 */
export class Witness<T extends GameTypes> {
  readonly #compiled: Compiled<T>;
  #happenings: T["happening"][] = [];
  /** The context that the move began from, until its first update. */
  #original: T["context"] | null = null;
  /** It waits for the next update or the end of the move, so that a move's last context needs no copy. */
  #untold: UntoldUpdate<T> | null = null;

  constructor(game: Game<T>) {
    const copy = (context: unknown): T["context"] => chart.copy(context) as T["context"];
    const chart = compileChart(game.machine, (update, names) => {
      const tellers = names.flatMap((name) => game.words.happenings[name] ?? []);
      return (context, event) => {
        if (this.#untold || tellers.length > 0) {
          const before = this.#original ?? copy(context);
          this.#tell(before);
          this.#untold = tellers.length > 0 ? { tellers, before, event: event as T["event"] } : null;
        }
        this.#original = null;
        update(context, event);
      };
    });
    this.#compiled = { chart, rules: game.rules, referee: new Referee(game) };
  }

  start(input: unknown): Stepper<T> {
    this.#begin(null);
    return ChartStepper.start(this.#compiled, input);
  }

  /** Plays a move on a copy of a stepper that came from this witness. The happenings include those for one seat only. */
  play(from: Stepper<T>, move: string): { stepper: Stepper<T>; happenings: T["happening"][] } {
    const stepper = from.clone();
    this.#begin(from.context);
    stepper.play(move);
    this.#tell(stepper.context);
    return { stepper, happenings: this.#happenings };
  }

  #begin(original: T["context"] | null): void {
    this.#original = original;
    this.#untold = null;
    this.#happenings = [];
  }

  #tell(after: T["context"]): void {
    if (!this.#untold) return;
    const { tellers, before, event } = this.#untold;
    for (const teller of tellers) this.#happenings.push(...teller({ before, after, event }));
  }
}
