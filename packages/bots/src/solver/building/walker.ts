import {
  counted,
  grouped,
  ParlourError,
  type Game,
  type GameTypes,
  type Seat,
  type Stepper,
} from "@parlour/core";
import { mayKnowMove, seenBy, Witness } from "@parlour/core/internal";
import { Chance, type Draw } from "./chance.ts";
import { Fingerprint } from "./fingerprint.ts";
import { everyMove } from "./moves.ts";
import {
  LONGEST_LINE,
  MOST_OUTCOMES,
  MOST_POSITIONS,
  tooLarge,
  tooLong,
  unsolvable,
  usesTheSeed,
} from "./refusals.ts";

export const SEATS = [0, 1] as const;

/** Results may miss zero by this much, as thirds do. */
const ROUNDING = 1e-9;

/** A line of play, latest move first. At its start there is no move, and the happenings are the opening's. */
export interface Line {
  readonly previous: Line | null;
  readonly length: number;
  readonly move: string;
  /** Who decided on the move, if anyone did. */
  readonly seat: Seat | null;
  readonly happenings: readonly { readonly type: string; readonly onlyFor?: Seat }[];
}

/** One position of the game, secrets and all. Its stepper is never played on. */
export interface Node {
  readonly stepper: Stepper;
  readonly line: Line;
  readonly lastDraw: Draw | null;
  /** How likely it is, given the position and the move before it. */
  probability: number;
}

/** Gives all that can follow a position, from the game's own rules. It refuses a game that goes past a limit. */
export class Walker {
  readonly game: Game;
  readonly options: object;
  /** How many more positions it may visit. */
  budget = MOST_POSITIONS;
  /** One for each deal. */
  readonly starts: readonly Node[];
  readonly #witness: Witness<GameTypes>;
  readonly #chance = new Chance();

  constructor(game: Game, options: object) {
    const seats = game.rules.seats(options);
    if (seats !== 2)
      throw unsolvable(`it has ${counted(seats, "seat")}, and the solver takes games for two.`);
    this.game = game;
    this.options = options;
    this.#witness = new Witness(game);
    this.starts = this.#outcomes(null, () => {
      const stepper = this.#start();
      const happenings = game.words.opening?.(stepper.context) ?? [];
      return this.#node(stepper, { previous: null, length: 0, move: "", seat: null, happenings });
    });
  }

  /** Every legal move. Where nobody decides, there is only the one that a table would play. */
  movesAt({ stepper }: Node): readonly string[] {
    const moves = stepper.toMove === null ? stepper.moves.slice(0, 1) : everyMove(this.game, stepper);
    if (moves.length > 0) return moves;
    throw new ParlourError("bad-game", `The game isn't over in "${stepper.value}", and has no legal move.`);
  }

  /** Every way that a move can turn out. */
  after({ stepper: from, line: previous, lastDraw }: Node, move: string): Node[] {
    if (previous.length === LONGEST_LINE) throw tooLong();
    const seat = from.toMove;
    return this.#outcomes(lastDraw, () => {
      const { stepper, happenings } = this.#witness.play(from, move);
      return this.#node(stepper, { previous, length: previous.length + 1, move, seat, happenings });
    });
  }

  /** The first seat's result, or null if the game isn't over. */
  resultAt({ stepper: { outcome } }: Node): number | null {
    if (outcome === null) return null;
    const { payoffs, winners } = outcome;
    if (!payoffs) return Number(winners.includes(0)) - Number(winners.includes(1));
    const [first = NaN, second = NaN] = payoffs;
    if (Math.abs(first + second) <= ROUNDING * Math.max(1, Math.abs(first))) return first;
    throw unsolvable(`its results must add up to zero, and one game pays ${first} and ${second}.`);
  }

  /** Adds to `knowledge` what a seat is shown on the way into a position. */
  observe(knowledge: Fingerprint, { stepper, line }: Node, seat: Seat): Fingerprint {
    knowledge.add(mayKnowMove(seat, line, this.game.rules) ? line.move : null);
    for (const happening of seenBy(seat, line.happenings)) knowledge.add(happening);
    return knowledge.add(null).add(stepper.view(seat));
  }

  #start(): Stepper {
    try {
      return this.#witness.start({ options: this.options, seed: this.#chance.seed });
    } catch (error) {
      if (error instanceof ParlourError && error.code === "unsolvable") throw error;
      // If the game starts from a real seed, it is the stand-in that it couldn't use.
      this.game.start({ options: this.options });
      throw usesTheSeed();
    }
  }

  #node(stepper: Stepper, line: Line): Node {
    if (--this.budget < 0) throw tooLarge();
    return { stepper, line, lastDraw: this.#chance.latest, probability: this.#chance.probability };
  }

  /** Draws that come to the same are one outcome, as when a deck is shuffled and only two cards are kept. */
  #outcomes(lastDraw: Draw | null, play: () => Node): Node[] {
    const chance = this.#chance;
    const first = chance.run(lastDraw, play);
    if (!chance.advance()) return [first];
    const keyOf = (node: Node): string => stateOf(node).add(node.line.happenings).key;
    const outcomes = new Map([[keyOf(first), first]]);
    do {
      const node = chance.run(lastDraw, play);
      const key = keyOf(node);
      const same = outcomes.get(key);
      if (same) same.probability += node.probability;
      else if (outcomes.set(key, node).size > MOST_OUTCOMES)
        throw tooLarge("it has more", `${grouped(MOST_OUTCOMES)} ways for one deal or move to turn out`);
    } while (chance.advance());
    return [...outcomes.values()];
  }
}

/** Two positions with the same state have the same future. */
export function stateOf({ stepper }: Node): Fingerprint {
  return new Fingerprint().add(stepper.value).addState(stepper.context);
}
