import { at, ParlourError, quoted, range, type Game, type GameTypes } from "@parlour/core";
import type { Result } from "./experiment.ts";
import type { Interval } from "./statistics/intervals.ts";

/** Forfeits bound the payoffs only if they cost the same on every deal, which is tried on this many. */
const DEALS_TRIED = 32;
const ROUNDING = 1e-9;

interface Limits {
  /** By seat. */
  readonly ranges: readonly Interval[];
  /** Where the ranges come from forfeits: the most that all the seats are taken to gain together. */
  readonly total?: number;
}

/** Whether a game has payoffs, and what each seat can be paid. It holds every outcome to that. */
export class PayoffRange<T extends GameTypes = GameTypes> {
  /** A game that declares nothing about them shows it with its first. */
  hasPayoffs: boolean;
  #limits: Limits | null;
  #hasFreeForfeit = false;

  constructor(game: Game<T>, options: T["options"]) {
    const { rules } = game;
    this.hasPayoffs = rules.payoffRange !== undefined || rules.forfeitPayoffs !== undefined;
    this.#limits = rules.payoffRange ? declaredLimits(game, options) : limitsFromForfeits(game, options);
  }

  /** Without a range, nothing can be said of the games that weren't played. */
  get isKnown(): boolean {
    return this.#limits !== null;
  }

  /** It takes in 0, which is what a game that was cut off counts as. */
  of(seat: number): Interval {
    const [least, most] = this.#limits?.ranges[seat] ?? [0, 0];
    return [Math.min(least, 0), Math.max(most, 0)];
  }

  check(result: Result): void {
    const payoffs = result.outcome?.payoffs;
    if (payoffs) this.hasPayoffs = true;
    else if (result.forfeit) this.#hasFreeForfeit = true;
    // Otherwise a bot could come first by crashing whenever it was about to lose.
    if (this.hasPayoffs && this.#hasFreeForfeit) {
      throw new ParlourError(
        "bad-game",
        "A bot forfeited, and the game has payoffs but no rules.forfeitPayoffs to say what that costs.",
      );
    }
    if (payoffs && this.#limits) this.#checkAgainst(this.#limits, payoffs, result);
  }

  #checkAgainst({ ranges, total }: Limits, payoffs: readonly number[], { seed, forfeit }: Result): void {
    for (let seat = 0; seat < ranges.length; seat++) {
      const [least, most] = at(ranges, seat);
      const payoff = payoffs[seat] ?? NaN;
      const slack = ROUNDING * (most - least);
      const isTooLow = !(payoff >= least - slack);
      if (total === undefined) {
        if (isTooLow || payoff > most + slack)
          throw badPayoff(seed, seat, payoff, `outside its rules.payoffRange of ${least} to ${most}.`);
      } else if (isTooLow && !forfeit) {
        const rule = "Playing on must never cost more than rules.forfeitPayoffs says.";
        throw badPayoff(seed, seat, payoff, `but a forfeit at the start pays it ${least}. ${rule}`);
      } else if (isTooLow || sum(payoffs) > total + slack) {
        // The game breaks no rule, but its forfeits turn out not to bound it.
        this.#limits = null;
      }
    }
  }
}

function badPayoff(seed: string, seat: number, payoff: number, objection: string): ParlourError {
  return new ParlourError("bad-game", `On seed ${seed} the game paid seat ${seat} ${payoff}, ${objection}`);
}

function declaredLimits<T extends GameTypes>({ rules }: Game<T>, options: T["options"]): Limits {
  const ranges = range(rules.seats(options)).map((seat) => {
    const given: unknown = rules.payoffRange?.(options, seat);
    if (Array.isArray(given) && given.length === 2 && given.every(Number.isFinite) && given[0] <= given[1])
      return given as unknown as Interval;
    const gave = Array.isArray(given) ? `[${given.join(", ")}]` : quoted(given);
    throw new ParlourError(
      "bad-game",
      `rules.payoffRange must give two finite numbers, the least first. For seat ${seat} it gave ${gave}.`,
    );
  });
  return { ranges };
}

/** No seat loses more than by forfeiting at once, and where the seats pay each other, none gains more than the rest lose. */
function limitsFromForfeits<T extends GameTypes>(game: Game<T>, options: T["options"]): Limits | null {
  const { rules } = game;
  const seats = range(rules.seats(options));
  if (!rules.forfeitPayoffs || seats.length < 2) return null;
  const deals = range(DEALS_TRIED).map((deal) => {
    const start = game.start({ options, seed: String(deal) });
    return seats.map((seat) => rules.forfeitPayoffs?.(start, seat) ?? []);
  });
  const forfeits = at(deals, 0);
  const leasts = forfeits.map((payoffs, seat) => payoffs[seat] ?? NaN);
  const isSteady = deals.every((deal) => deal.every((payoffs, seat) => payoffs[seat] === leasts[seat]));
  const total = Math.max(0, ...forfeits.map(sum));
  if (!isSteady || !Number.isFinite(total - sum(leasts))) return null;
  return { ranges: leasts.map((least) => [least, total - sum(leasts) + least]), total };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
