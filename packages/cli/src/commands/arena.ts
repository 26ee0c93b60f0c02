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
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { DataError, UsageError } from "../terminal/errors.ts";
import { commaList, wholeNumber } from "./flags/values.ts";
import { botsFlag } from "./flags/common.ts";
import { addLabFlags, conditionsOf, type LabFlags } from "./flags/lab.ts";
import { admit, entrantsIn, tellRefusals } from "../lab/entrants.ts";
import { arenaPage } from "../lab/pages/arena.ts";
import { Highlights } from "../lab/pages/highlights.ts";
import { pageFile } from "../lab/pages/page.ts";
import { arenaOf, type Plan } from "../lab/plan.ts";
import { runExperiment } from "../lab/run-experiment.ts";
import { arenaCsv, printArena, withSources } from "../lab/reports/arena.ts";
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
    .addOption(botsFlag("the built-in bots that suit"))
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
  const file = pageFile(flags.html);
  const entrants = entrantsIn(game, flags.bots ?? botsThatSuit(game, conditions.options));
  const fewest = Math.min(2, game.rules.seats(conditions.options));
  if (entrants.length < fewest) {
    const only = entrants.map(({ source }) => source).join();
    throw new UsageError(
      `An arena needs two bots or more, and has only ${only}. Name more with --bots, or use simulate.`,
    );
  }
  const { admitted, refused } = await admit(game, entrants, conditions);
  if (admitted.length < fewest) {
    tellRefusals(stderr, refused);
    throw new DataError("Too few bots are left for an arena.");
  }
  const plan: Plan = {
    ...conditions,
    kind: "arena",
    bots: admitted.map(({ source }) => source),
    labels: admitted.map(({ label }) => label),
    openings: flags.openings,
    sprt: flags.sprt,
  };
  const experiment = await arenaOf(plan);
  const highlights = new Highlights();
  const thinking = await runExperiment(experiment, plan, flags, {
    gauge: experiment.test && llrGauge(experiment.test),
    onGame: file && highlights.add,
  });

  const report = withSources(experiment, plan);
  if (flags.json) stdout.write(`${jsonLine({ game: game.id, seed: plan.seed, ...report, refused })}\n`);
  if (flags.csv) stdout.write(arenaCsv(report));
  if (flags.csv && flags.seed === undefined) stderr.say(`The seed was ${plan.seed}.`);
  if (flags.csv && (report.sprt ?? report.edge?.isFromRepeats ?? report.edge?.lacksPayoffRange))
    stderr.say(conclusion(experiment, report));
  if (flags.json ?? flags.csv) tellForfeits(stderr, report.forfeits);
  else printArena(experiment, plan, thinking, flags.records);
  tellRefusals((flags.json ?? flags.csv) ? stderr : stdout, refused);
  file?.write(arenaPage(experiment, plan, highlights, refused));
}

/** With secrets to imagine, `mcts` is far slower than the others, so it plays only when it is asked for. */
function botsThatSuit(game: Game, options: object): string[] {
  const roster = botsOf(game);
  const isTooSlow = roster.length > 2 && hasSecrets(game, options);
  return roster.filter((bot) => bot !== mcts || !isTooSlow).map(({ name }) => name);
}
