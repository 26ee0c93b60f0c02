import { randomMove } from "@parlour/core";
import type { AmountRange, Game, GameTypes, Outcome, Picking, Random, Seat, Stepper } from "@parlour/core";
import { canonicalPick, isInRange, playUpTo, type Teams } from "@parlour/core/internal";
import type { Breathe, Position, Turn } from "./strategy.ts";

/** What a session and a stepper both tell of the game in hand. */
export interface Situation<T extends GameTypes> {
  readonly moves: readonly T["move"][];
  readonly amount: AmountRange | null;
  readonly pick?: Picking | null;
  view(seat: Seat): T["view"];
}

class ImaginedPosition<T extends GameTypes> implements Position<T> {
  readonly #stepper: Stepper<T>;

  constructor(stepper: Stepper<T>) {
    this.#stepper = stepper;
  }

  get toMove(): Seat | null {
    return this.#stepper.toMove;
  }

  get moves(): T["move"][] {
    return [...this.#stepper.moves];
  }

  get amount(): AmountRange | null {
    return this.#stepper.amount;
  }

  get pick(): Picking | null {
    return this.#stepper.pick;
  }

  get outcome(): Outcome | null {
    return this.#stepper.outcome;
  }

  view(seat: Seat | null = null): T["view"] {
    return this.#stepper.view(seat);
  }

  play(move: T["move"]): Position<T> {
    const next = this.stepper();
    next.play(move);
    return new ImaginedPosition(next);
  }

  stepper(): Stepper<T> {
    return this.#stepper.clone();
  }
}

/** A turn holds the seat's view and nothing else of the game, so no secret can reach a bot by accident. */
export function turnFor<T extends GameTypes>(
  game: Game<T>,
  situation: Situation<T>,
  seat: Seat,
  random: Random,
  breathe?: Breathe,
  teams?: Teams | null,
): Turn<T> {
  const view = frozenCopy(situation.view(seat));
  return {
    view,
    moves: [...situation.moves],
    amount: frozenCopy(situation.amount) ?? undefined,
    pick: frozenCopy(situation.pick) ?? undefined,
    unlistedMoves: [...(game.rules.unlistedMoves ?? [])],
    seat,
    teams: frozenCopy(teams) ?? undefined,
    random,
    imagine() {
      const stepper = game.imagine(view, seat, random);
      if (game.rules.waitingFor) {
        // Sealed choices are secrets, so each call draws. A seat that chooses early imagines the choices before its own.
        const chance = random.split();
        playUpTo(seat, stepper, (earlier) => randomMove(earlier, chance));
      }
      return new ImaginedPosition(stepper);
    },
    breathe,
  };
}

export type Choices = Pick<Turn, "amount" | "pick" | "unlistedMoves"> & { readonly moves: readonly string[] };

export function isLegal(move: string, { moves, amount, pick, unlistedMoves }: Choices): boolean {
  if (moves.includes(move) || unlistedMoves.includes(move)) return true;
  return isInRange(move, amount ?? null) || canonicalPick(move, pick) !== null;
}

/** A copy, in case a game's view shares a list with its state. */
function frozenCopy<Json>(json: Json): Json {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return Object.freeze(json.map(frozenCopy)) as Json;
  const copy = { ...json };
  for (const key in copy) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
}

/** The move that the game makes for a bot here, without asking it. */
export function botMoveIn<T extends GameTypes>(
  { rules }: Game<T>,
  moves: readonly T["move"][],
): T["move"] | undefined {
  return rules.botMoves?.find((move) => moves.includes(move));
}
