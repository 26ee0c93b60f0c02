import { WatchedActor, type Microstep, type Snapshot } from "../engine/runtime/actor.ts";
import { amountIn, isInRange } from "../engine/definition/amount.ts";
import type { Game, Stepper } from "../engine/definition/game.ts";
import type { Random } from "../engine/chance/random.ts";
import { happeningsIn } from "../engine/runtime/happenings.ts";
import { Session } from "../engine/runtime/session.ts";
import { inputFor, type GivenSetup } from "../engine/definition/setup.ts";
import type { GameTypes, Seat, State } from "../engine/definition/types.ts";
import { dump } from "./dump.ts";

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
  /** Every move that has been legal anywhere, and so makes a good illegal move elsewhere. */
  readonly vocabulary: Set<T["move"]>;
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
  /** A session keeps its steps to itself. */
  readonly #actor: WatchedActor<T>;

  constructor(exam: Examination<T>, setup: GivenSetup<T>) {
    this.exam = exam;
    this.session = new Session(exam.game, setup);
    this.stepper = exam.game.start(inputFor(this.session.setup));
    this.#actor = new WatchedActor(exam.game.machine, inputFor(this.session.setup));
    this.#remember();
  }

  /** The listed moves, and a few of the amounts on offer: the ends of the range, and one between. */
  get offeredMoves(): T["move"][] {
    const { moves, amount } = this.session;
    if (!amount) return moves;
    const { move, min, max } = amount;
    return [...moves, ...[min, Math.floor((2 * min + max) / 3), max].map((chosen) => `${move} ${chosen}`)];
  }

  /** Those on offer, then the unlisted ones. */
  get legalMoves(): T["move"][] {
    const isDecision = this.session.toMove !== null;
    const unlisted = this.exam.game.rules.unlistedMoves ?? [];
    return [...this.offeredMoves, ...unlisted.filter((move) => isDecision || this.stepper.allows(move))];
  }

  /** Moves that have been legal elsewhere, and the amounts just outside the range. */
  get illegalMoves(): T["move"][] {
    const { legalMoves, exam } = this;
    const { moves, amount } = this.session;
    const { notation } = exam.game.words;
    const outside = amount ? [amount.min - 1, amount.max + 1].filter((chosen) => chosen > 0) : [];
    return [...exam.vocabulary, ...outside.map((chosen) => `${amount?.move ?? ""} ${chosen}`)].filter(
      (text) => {
        const move = notation.spellOut?.(text, { moves, amount, pick: this.session.pick }) ?? text;
        return !legalMoves.includes(move) && !isInRange(move, amount);
      },
    );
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
    this.#remember();
  }

  /** What would happen if `move` were played in another position. */
  happeningsOf(move: T["move"], from: State<T>): T["happening"][] {
    return happeningsIn(this.exam.game.words, this.#stepsOf(move, from));
  }

  #stepsOf(move: T["move"], from: State<T>): Microstep<T>[] {
    this.#actor.restore(from);
    return this.#actor.send(this.exam.game.words.notation.parse(move));
  }

  #remember(): void {
    const { snapshot } = this.session;
    this.past.push({ snapshot, dumped: dump(snapshot.context) });
    const { amount } = this.session;
    const { vocabulary } = this.exam;
    // There is no end to amounts, so one stands for them all.
    const hasAmount = (move: string): boolean => amount !== null && amountIn(move, amount) !== null;
    for (const move of this.legalMoves) {
      if (!hasAmount(move) || ![...vocabulary].some(hasAmount)) vocabulary.add(move);
    }
  }
}
