import { ParlourError, quoted, type Game, type GameTypes, type GivenSetup } from "@parlour/core";
import type { Strategy } from "../../contract/strategy.ts";
import { checkCount, refuseOtherSettings } from "../../lab/experiment.ts";
import { situationOf, type Situation } from "../building/questions.ts";
import { SmallGame } from "../building/small-game.ts";
import { savedBot } from "./saved-bot.ts";
import type { SavedStrategy } from "./saved-strategy.ts";
import { solverFor, type Solver } from "./solver.ts";

export const DEFAULT_WITHIN = 0.001;
const DEFAULT_MAX_ITERATIONS = 1_000_000;

export interface SolveSettings<T extends GameTypes> {
  readonly options?: GivenSetup<T>["options"];
  /** It stops at this exploitability. Default: 0.001. */
  readonly within?: number;
  /** Or else after about this many iterations. Default: 1,000,000. */
  readonly maxIterations?: number;
}

export interface Solution<T extends GameTypes = GameTypes> {
  /** In a game without secrets, the different positions at which someone decides. */
  readonly informationSets: number;
  /** The first seat's result in a game, on average. */
  readonly value: number;
  readonly exploitability: number;
  /** None for a game that is solved exactly. */
  readonly iterations: number;
  /** Plain JSON, for `savedBot`. */
  readonly strategy: SavedStrategy;
  /** Plays the strategy. */
  readonly bot: Strategy<T>;
}

/** A search for an equilibrium that its caller takes step by step, and may leave at any point. */
export class Solving {
  readonly #game: SmallGame;
  readonly #solver: Solver;
  readonly #within: number;
  readonly #maxIterations: number;
  /** How far the latest step was from an equilibrium. */
  error: number;

  constructor(game: Game, settings: SolveSettings<GameTypes>) {
    const { options, within = DEFAULT_WITHIN, maxIterations = DEFAULT_MAX_ITERATIONS } = settings;
    if (!(Number.isFinite(within) && within > 0))
      throw new ParlourError("bad-argument", `within is a number above 0, not ${quoted(within)}.`);
    this.#within = within;
    this.#maxIterations = checkCount("maxIterations", maxIterations);
    this.#game = new SmallGame(game, options);
    this.#solver = solverFor(this.#game);
    this.error = this.#solver.error;
  }

  get iterations(): number {
    return this.#solver.iterations;
  }

  get isDone(): boolean {
    return this.error <= this.#within || this.iterations >= this.#maxIterations;
  }

  get figures(): Omit<Solution, "strategy" | "bot"> {
    const { informationSets, value, exploitability, iterations } = this.#solver;
    return { informationSets, value, exploitability, iterations };
  }

  /** Whether it was solved by working back from the ends, with no iterations. */
  get isExact(): boolean {
    return !this.#solver.remembers;
  }

  get strategy(): SavedStrategy {
    const { game, options } = this.#game.walker;
    const { rows, remembers, botsExploitability: exploitability } = this.#solver;
    const decisions = rows.map(({ question: { seat, view, offer }, after, policy }) => ({
      seat,
      ...(after && { after }),
      view: JSON.parse(view) as object,
      moves: offer.moves,
      policy,
    }));
    return {
      format: "parlour-strategy",
      version: 1,
      game: game.id,
      options,
      exploitability,
      remembers,
      decisions,
    };
  }

  /** The strategy, for a person to read. */
  get table(): (Situation & { readonly policy: Record<string, number> })[] {
    const { walker } = this.#game;
    return this.#solver.rows.map(({ question, line, policy }) => ({
      ...situationOf(walker, question, line),
      policy,
    }));
  }

  step(): void {
    this.#solver.step();
    this.error = this.#solver.error;
  }
}

/** Finds an equilibrium of a small game for two whose results add up to zero. Rejects any other with an `unsolvable` error. */
// eslint-disable-next-line @typescript-eslint/require-await -- It rejects as `grade` and `arena` do, and never throws.
export async function solve<T extends GameTypes>(
  game: Game<T>,
  settings: SolveSettings<NoInfer<T>> = {},
): Promise<Solution<T>> {
  refuseOtherSettings(settings, ["options", "within", "maxIterations"]);
  const solving = new Solving(game, settings);
  while (!solving.isDone) solving.step();
  // A caller who wants only the figures doesn't pay for the rest.
  let strategy: SavedStrategy | undefined;
  let bot: Strategy<T> | undefined;
  return {
    ...solving.figures,
    get strategy() {
      return (strategy ??= solving.strategy);
    },
    get bot() {
      return (bot ??= savedBot<T>((strategy ??= solving.strategy)));
    },
  };
}
