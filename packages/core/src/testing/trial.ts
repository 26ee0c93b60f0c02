import { WatchedActor, type Microstep, type Snapshot } from "../engine/runtime/actor.ts";
import type { Game, Stepper } from "../engine/definition/game.ts";
import type { Random } from "../engine/chance/random.ts";
import { happeningsIn } from "../engine/runtime/happenings.ts";
import { Session } from "../engine/runtime/session.ts";
import { inputFor, type GivenSetup } from "../engine/definition/setup.ts";
import type { GameTypes, Seat, State } from "../engine/definition/types.ts";
import { dump } from "./dump.ts";
import { movesToTry, type TriedMoves, type Vocabulary } from "./tried-moves.ts";

/** Changes whatever `seat` (or a spectator, for null) must not know, in a copy of the context. */
export type RedrawSecrets<T extends GameTypes> = (
  draft: T["context"],
  random: Random,
  seat: Seat | null,
) => void;

/** What all the trials of one game share. */
export interface Examination<T extends GameTypes> {
  readonly game: Game<T>;
  readonly random: Random;
  readonly redrawSecrets: RedrawSecrets<T> | undefined;
  readonly vocabulary: Vocabulary;
}

/** One random game, played on the actor and the stepper side by side. */
export class Trial<T extends GameTypes> {
  readonly exam: Examination<T>;
  readonly session: Session<T>;
  readonly stepper: Stepper<T>;
  /** Every snapshot so far, with a dump made when it was new. */
  readonly past: { snapshot: Snapshot<T>; dumped: string }[] = [];
  /** The last move, the stepper as it stood before it, and the steps that it took. Null at the start. */
  last: { move: T["move"]; from: Stepper<T>; steps: Microstep<T>[] } | null = null;
  /** What is tried in the position in hand. */
  moves: TriedMoves<T>;
  /** A session keeps its steps to itself. */
  readonly #actor: WatchedActor<T>;

  constructor(exam: Examination<T>, setup: GivenSetup<T>) {
    this.exam = exam;
    this.session = new Session(exam.game, setup);
    this.stepper = exam.game.start(inputFor(this.session.setup));
    this.#actor = new WatchedActor(exam.game.machine, inputFor(this.session.setup));
    this.moves = this.#remember();
  }

  /** A spectator, then every seat. */
  get viewers(): (Seat | null)[] {
    return [null, ...this.session.setup.seats.keys()];
  }

  play(move: T["move"]): void {
    const { snapshot } = this.session;
    this.session.play(move);
    this.last = { move, from: this.stepper.clone(), steps: this.#stepsOf(move, snapshot) };
    this.stepper.play(move);
    this.moves = this.#remember();
  }

  /** What would happen if `move` were played in another position. */
  happeningsOf(move: T["move"], from: State<T>): T["happening"][] {
    return happeningsIn(this.exam.game.words, this.#stepsOf(move, from));
  }

  #stepsOf(move: T["move"], from: State<T>): Microstep<T>[] {
    this.#actor.restore(from);
    return this.#actor.send(this.exam.game.words.notation.parse(move));
  }

  /** Notes the position, and gives the moves to try in it. */
  #remember(): TriedMoves<T> {
    const { snapshot } = this.session;
    this.past.push({ snapshot, dumped: dump(snapshot.context) });
    return movesToTry(this.exam, this.session, this.stepper);
  }
}
