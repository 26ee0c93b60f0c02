import { mcts } from "@parlour/bots";
import {
  DEFAULT_MAX_MOVES,
  GAMES_PER_PAIRING,
  hasSecrets,
  SPRT_GAMES,
  type EloBounds,
} from "@parlour/bots/internal";
import { grouped, type Game } from "@parlour/core";
import { Command } from "commander";
import { botsOf } from "../runners/game-parts.ts";
import { botList } from "../runners/programs/command-line.ts";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { UsageError } from "../terminal/errors.ts";
import { commaList, wholeNumber } from "./flags/values.ts";
import { addLabFlags, conditionsOf, type LabFlags } from "./flags/lab.ts";
import { arenaOf, type Plan } from "../lab/plan.ts";
import { runExperiment } from "../lab/run-experiment.ts";
import { arenaCsv, printArena } from "../lab/reports/arena.ts";
import { tellForfeits } from "../lab/reports/figures.ts";
import { conclusion, llrGauge } from "../lab/reports/verdict.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

interface ArenaFlags extends LabFlags {
  readonly bots?: string[];
  readonly openings?: number;
  readonly sprt?: EloBounds;
}

export function arenaCommand(): Command {
  const command = new Command("arena")
    .summary("Compare bots in a round robin.")
    .description(
      "Play every bot against every other, on the same seeds from both seats, and say who is better.",
    )
    .argument("<game>", GAME_ARGUMENT)
    .option(
      "--bots <list>",
      "Built-in names, paths of modules or Python files, or run:<command>. Default: the built-in bots that suit.",
      botList,
    )
    .option(
      "--sprt <lower,upper>",
      `Plays until it knows whether the first of two bots is stronger, between two differences in normalised Elo, such as 0,20. --games is then a cap, by default ${grouped(SPRT_GAMES)}.`,
      (text) => commaList(text).map((bound) => (/^[+-]?\d*\.?\d+$/.test(bound) ? Number(bound) : NaN)),
    )
    .option(
      "--openings <number>",
      "Makes this many decisions at the start random, and the same for both games on a seed. Default: 0.",
      wholeNumber("openings", 0, DEFAULT_MAX_MOVES),
    )
    .action(arena);
  const games = "Games for each pairing, or in a solo game for each bot.";
  return addLabFlags(command, { games, usualGames: GAMES_PER_PAIRING, rows: "bot" });
}

async function arena(word: string, flags: ArenaFlags): Promise<void> {
  const game = await findGame(word);
  const conditions = await conditionsOf(word, game, flags);
  const bots = flags.bots ?? botsThatSuit(game, conditions.options);
  if (bots.length < 2 && game.rules.seats(conditions.options) > 1) {
    throw new UsageError(
      `An arena needs two bots or more, and has only ${bots.join()}. Name more with --bots, or use simulate.`,
    );
  }
  const plan: Plan = { ...conditions, kind: "arena", bots, openings: flags.openings, sprt: flags.sprt };
  const experiment = await arenaOf(plan);
  const thinking = await runExperiment(experiment, plan, flags, {
    gauge: experiment.test && llrGauge(experiment.test),
  });

  const { report } = experiment;
  if (flags.json) stdout.write(`${jsonLine({ game: game.id, seed: plan.seed, ...report })}\n`);
  if (flags.csv) stdout.write(arenaCsv(report));
  if (flags.csv && flags.seed === undefined) stderr.say(`The seed was ${plan.seed}.`);
  if (flags.csv && (report.sprt ?? report.edge?.isFromRepeats ?? report.edge?.lacksPayoffRange))
    stderr.say(conclusion(experiment, report));
  if (flags.json ?? flags.csv) tellForfeits(stderr, report.forfeits);
  else printArena(experiment, plan, thinking, flags.records);
}

/** With secrets to imagine, `mcts` is far slower than the others, so it plays only when it is asked for. */
function botsThatSuit(game: Game, options: object): string[] {
  const roster = botsOf(game);
  const isTooSlow = roster.length > 2 && hasSecrets(game, options);
  return roster.filter((bot) => bot !== mcts || !isTooSlow).map(({ name }) => name);
}
