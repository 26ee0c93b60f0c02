import { at, grouped, type Seat } from "@parlour/core";
import { Fingerprint } from "./fingerprint.ts";
import type { Question, Questions } from "./questions.ts";
import { goesRound, MOST_DECISIONS, tooLarge } from "./refusals.ts";
import {
  forSeat,
  sequenceForm,
  type BySeat,
  type InformationSets,
  type SequenceForm,
} from "./sequence-form.ts";
import { stateOf, type Line, type Node, type Walker } from "./walker.ts";

/** Only lines longer than this are watched for a position that comes again, which spares most games the cost. */
const SUSPICIOUS_LENGTH = 24;

/** A decision as a bot meets it: one question, after certain earlier questions and answers. */
export interface Decision {
  readonly question: Question;
  /** The seat's decision before, and its move there. */
  readonly after: { readonly decision: number; readonly move: string } | null;
  readonly line: Line;
}

/**
 * The game that a bot in one seat plays. A bot is shown only its own turns, so it may be unable to tell apart two
 * information sets that differ in a happening. Here it has a set for each decision, and its rival has all of its own.
 */
export interface BotsGame {
  readonly form: SequenceForm;
  readonly decisions: readonly Decision[];
}

export interface Tree {
  readonly form: SequenceForm;
  /** Where a bot loses nothing, as in most games, its form is the same object. */
  readonly forBots: BySeat<BotsGame>;
}

/** Walks the whole game once, and keeps only its information sets and its ends. */
export function buildTree(walker: Walker, questions: Questions): Tree {
  const seats = [new SeatBuilder(), new SeatBuilder()] as const;
  const payoff: number[] = [];
  const onThisLine = new Set<string>();

  function visit(
    node: Node,
    chanceBefore: number,
    knew: BySeat<Fingerprint>,
    sequences: BySeat<number>,
  ): void {
    const chance = chanceBefore * node.probability;
    const result = walker.resultAt(node);
    if (result !== null) {
      if (result === 0) return;
      payoff.push(chance * result);
      seats[0].ends.push(sequences[0]);
      seats[1].ends.push(sequences[1]);
      return;
    }
    const state = node.line.length > SUSPICIOUS_LENGTH ? stateOf(node).key : null;
    if (state !== null && onThisLine.has(state)) throw goesRound();
    if (state !== null) onThisLine.add(state);

    const knows = [
      walker.observe(knew[0].clone(), node, 0),
      walker.observe(knew[1].clone(), node, 1),
    ] as const;
    const moves = walker.movesAt(node);
    const seat = node.stepper.toMove;
    let sequence = 0;
    if (seat !== null) {
      const builder = forSeat(seats, seat);
      const { key } = forSeat(knows, seat).add(moves);
      sequence =
        builder.find(key) ??
        builder.add(key, forSeat(sequences, seat), questions.at(node, seat, moves), node.line);
    }
    if (seats[0].sets.byKey.size + seats[1].sets.byKey.size > MOST_DECISIONS)
      throw tooLarge("it has more", `${grouped(MOST_DECISIONS)} information sets`);
    for (const move of moves) {
      const next = [seat === 0 ? sequence : sequences[0], seat === 1 ? sequence : sequences[1]] as const;
      for (const outcome of walker.after(node, move)) visit(outcome, chance, knows, next);
      sequence++;
    }
    if (state !== null) onThisLine.delete(state);
  }

  for (const start of walker.starts) visit(start, 1, [new Fingerprint(), new Fingerprint()], [0, 0]);
  const sets = [seats[0].sets.finished, seats[1].sets.finished] as const;
  const ends = [seats[0].ends, seats[1].ends] as const;
  const form = sequenceForm(sets, ends, payoff);

  function botsGame(seat: Seat): BotsGame {
    const builder = forSeat(seats, seat);
    const { decisions } = builder;
    if (decisions.length === builder.sets.byKey.size) return { form, decisions };
    const withOwn = <Value>(pair: BySeat<Value>, own: Value): BySeat<Value> =>
      seat === 0 ? [own, pair[1]] : [pair[0], own];
    const botsSets = withOwn(sets, builder.botsSets.finished);
    return { form: sequenceForm(botsSets, withOwn(ends, builder.botsEnds), payoff), decisions };
  }
  return { form, forBots: [botsGame(0), botsGame(1)] };
}

/** Information sets, as they are met. */
class SetList {
  readonly #parent: number[] = [];
  readonly #first = [1];
  /** Each set's first sequence. */
  readonly byKey = new Map<string, number>();

  get finished(): InformationSets {
    return { parent: Int32Array.from(this.#parent), first: Int32Array.from(this.#first) };
  }

  /** Gives the new set's first sequence. */
  add(key: string, parent: number, moves: number): number {
    const first = at(this.#first, this.#parent.length);
    this.#parent.push(parent);
    this.#first.push(first + moves);
    this.byKey.set(key, first);
    return first;
  }
}

/** One seat's side of the tree, both as a person knows it and as a bot does. */
class SeatBuilder {
  readonly sets = new SetList();
  /** Its last sequence at each end of the game. */
  readonly ends: number[] = [];
  readonly botsSets = new SetList();
  readonly decisions: Decision[] = [];
  /** For each of a person's sequences, the bot's. */
  readonly #botsSequence = [0];
  /** For each of a bot's sequences, the decision that it belongs to, and its move. */
  readonly #madeAt = [-1];
  readonly #move = [""];

  get botsEnds(): number[] {
    return this.ends.map((sequence) => at(this.#botsSequence, sequence));
  }

  find(key: string): number | undefined {
    return this.sets.byKey.get(key);
  }

  add(key: string, parent: number, question: Question, line: Line): number {
    const first = this.#botsSet(at(this.#botsSequence, parent), question, line);
    question.moves.forEach((_, index) => this.#botsSequence.push(first + index));
    return this.sets.add(key, parent, question.moves.length);
  }

  #botsSet(parent: number, question: Question, line: Line): number {
    const key = `${parent} ${question.id}`;
    const known = this.botsSets.byKey.get(key);
    if (known !== undefined) return known;
    const after = parent === 0 ? null : { decision: at(this.#madeAt, parent), move: at(this.#move, parent) };
    const decision = this.decisions.push({ question, after, line }) - 1;
    for (const move of question.moves) {
      this.#madeAt.push(decision);
      this.#move.push(move);
    }
    return this.botsSets.add(key, parent, question.moves.length);
  }
}
