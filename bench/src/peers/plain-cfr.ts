// CFR+ as a textbook has it: a recursion over the game itself, with a map from what a seat knows to what it has learnt.

import type { Mixer, Strategy } from "@parlour/bots";
import { at, type Game, type Stepper } from "@parlour/core";

const DECK = ["Js", "Jh", "Qs", "Qh", "Ks", "Kh"];

interface Learnt {
  readonly regrets: number[];
  readonly total: number[];
  /** It stays as it is for the length of a walk. */
  policy: number[];
}

/** What this needs of Leduc poker's context, to put each card in its place. */
interface Cards {
  cards: string[];
  board: string | null;
}

function inProportion(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export class PlainCfr {
  iterations = 0;
  readonly #game: Game;
  readonly #learnt = new Map<string, Learnt>();

  constructor(leducPoker: Game) {
    this.#game = leducPoker;
  }

  /** Plays the average policy. */
  get bot(): Strategy {
    const create = (): Mixer => {
      let history = "";
      return {
        policy: ({ view, moves }, played = "") => {
          history += played + keyOf(view);
          const average = inProportion(this.#learnt.get(history)?.total ?? moves.map(() => 0));
          return Object.fromEntries(moves.map((move, index) => [move, at(average, index)]));
        },
      };
    };
    return { name: "plain", create };
  }

  iterate(): void {
    this.iterations++;
    for (const learner of [0, 1]) {
      for (const first of DECK) {
        for (const second of DECK.filter((card) => card !== first)) {
          const deal = this.#game.start();
          (deal.context as Cards).cards = [first, second];
          this.#walk(deal, learner, ["", ""], 1, 1);
        }
      }
      for (const learnt of this.#learnt.values()) {
        learnt.regrets.forEach((regret, move) => (learnt.regrets[move] = Math.max(regret, 0)));
        learnt.policy = inProportion(learnt.regrets);
      }
    }
  }

  /** The learner's result from here. `own` and `others` are how likely it, and all else, is to bring the game here. */
  #walk(game: Stepper, learner: number, histories: readonly string[], own: number, others: number): number {
    const { outcome, toMove: seat, moves } = game;
    if (seat === null) return at(outcome?.payoffs ?? [], learner);
    const history = at(histories, seat) + keyOf(game.view(seat));
    const zeros = (): number[] => moves.map(() => 0);
    const learnt = this.#learnt.get(history) ?? {
      regrets: zeros(),
      total: zeros(),
      policy: inProportion(zeros()),
    };
    this.#learnt.set(history, learnt);

    const values = moves.map((move, index) => {
      const chance = at(learnt.policy, index);
      const later = histories.with(seat, history + move);
      const outcomes = afterMove(game, move);
      const [ownNext, othersNext] = seat === learner ? [own * chance, others] : [own, others * chance];
      const results = outcomes.map((next) =>
        this.#walk(next, learner, later, ownNext, othersNext / outcomes.length),
      );
      return results.reduce((sum, result) => sum + result, 0) / outcomes.length;
    });
    const value = values.reduce((sum, each, index) => sum + each * at(learnt.policy, index), 0);
    if (seat !== learner) return value;
    values.forEach((each, index) => {
      learnt.regrets[index] = at(learnt.regrets, index) + others * (each - value);
      learnt.total[index] = at(learnt.total, index) + this.iterations * own * at(learnt.policy, index);
    });
    return value;
  }
}

function keyOf(view: object): string {
  const { seat, cards, board, stakes } = view as Cards & { seat: number; stakes: number[] };
  return `${seat}${at(cards, seat)}${board ?? ""}${at(stakes, 0)},${at(stakes, 1)}`;
}

/** The game after a move, or after each board card if the move turns one up. */
function afterMove(game: Stepper, move: string): Stepper[] {
  const next = game.clone();
  next.play(move);
  const { cards, board } = next.context as Cards;
  if (board === (game.context as Cards).board) return [next];
  return DECK.filter((card) => !cards.includes(card)).map((card) => {
    const turned = next.clone();
    (turned.context as Cards).board = card;
    return turned;
  });
}
