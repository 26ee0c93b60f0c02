import {
  DEFAULT_SEED,
  resolveSetup,
  writeRecord,
  type Game,
  type GameTypes,
  type GivenSetup,
} from "@parlour/core";
import { checkSolvedFor, checkStrategy } from "../../contract/check-strategy.ts";
import type { Strategy } from "../../contract/strategy.ts";
import { checkCount, refuseOtherSettings } from "../../lab/experiment.ts";
import { forSeat } from "../building/sequence-form.ts";
import { SmallGame } from "../building/small-game.ts";
import { SEATS } from "../building/walker.ts";
import { gradeInGraph } from "./grade-graph.ts";
import { gradeInTree } from "./grade-tree.ts";
import { Interview, type InterviewSettings } from "./interview.ts";
import { MOST_MISTAKES, type Grade, type SeatGrade } from "./report.ts";

export const USUAL_SAMPLES = 100;
/** What a record calls the other seat. */
const RIVAL = "perfect rival";

export interface GradeSettings<T extends GameTypes> {
  readonly options?: GivenSetup<T>["options"];
  /** How often a bot that doesn't give its probabilities is asked at each decision. Default: 100. */
  readonly samples?: number;
  /** For the bot's own chance in those samples. Default: "0". */
  readonly seed?: string;
}

/**
 * Says how far a bot is from perfect, and at which decisions. It rejects with an `unsolvable` error for a game that
 * `solve` refuses, and with a `bad-bot` error for a bot that would forfeit at some decision.
 */
export async function grade<T extends GameTypes>(
  game: Game<T>,
  bot: Strategy<NoInfer<T>>,
  settings: GradeSettings<NoInfer<T>> = {},
): Promise<Grade<T>> {
  refuseOtherSettings(settings, ["options", "samples", "seed"]);
  const { options, seed } = resolveSetup(game, {
    options: settings.options,
    seed: settings.seed ?? DEFAULT_SEED,
  });
  const samples = checkCount("samples", settings.samples ?? USUAL_SAMPLES);
  const strategy = checkStrategy<GameTypes>(game, bot);
  checkSolvedFor(game, strategy, options);
  return (await gradeIn(new SmallGame(game, options), strategy, { samples, seed })) as unknown as Grade<T>;
}

/** The same, for a game that has been worked out already. */
export async function gradeIn(
  game: SmallGame,
  bot: Strategy,
  settings: InterviewSettings,
  label = bot.name,
): Promise<Grade> {
  const { walker, graph } = game;
  const interview = new Interview(walker, bot, settings);
  const seats: SeatGrade[] = [];
  for (const seat of SEATS) {
    seats.push(
      await (graph
        ? gradeInGraph(walker, graph, seat, interview)
        : gradeInTree(walker, forSeat(game.tree.forBots, seat), seat, interview)),
    );
  }
  const total = seats.reduce((sum, { conceded }) => sum + conceded, 0);
  const [shortestLoss] = seats
    .flatMap(({ shortestLoss: moves }, seat) => {
      const players = SEATS.map((each) => (each === seat ? label : RIVAL));
      const setup = resolveSetup(walker.game, { options: walker.options, seats: players });
      return moves ? writeRecord(walker.game.id, setup, moves, null) : [];
    })
    .sort((one, other) => one.moves.length - other.moves.length);
  return {
    bot: label,
    exploitability: Math.max(0, withoutRounding(total / 2)),
    exact: interview.isExact,
    results: seats.map(({ conceded }) => withoutRounding(-conceded)),
    worst: seats
      .flatMap(({ worst }) => worst)
      .sort((one, other) => other.cost - one.cost)
      .slice(0, MOST_MISTAKES),
    ...(shortestLoss && { shortestLoss }),
  };
}

/** So that a perfect bot's figure is 0, and not 1e-17 or -0. */
function withoutRounding(figure: number): number {
  return Number(figure.toFixed(12)) + 0;
}
