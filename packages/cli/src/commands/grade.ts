import { mcts } from "@parlour/bots";
import { distinctLabels, USUAL_SAMPLES } from "@parlour/bots/internal";
import { at, resolveSetup } from "@parlour/core";
import { Command, Option } from "commander";
import { admit, entrantsIn, tellRefusals } from "../lab/entrants.ts";
import { Grader } from "../lab/grading.ts";
import { gradePage } from "../lab/pages/grades.ts";
import { pageFile } from "../lab/pages/page.ts";
import { gradesCsv, printGrades, samplingNote } from "../lab/reports/grades.ts";
import { shortSeed } from "../play/seeds.ts";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { botsOf } from "../runners/game-parts.ts";
import { LONGEST_MOVE_TIME } from "../runners/move-time.ts";
import { closePrograms } from "../runners/programs/open-programs.ts";
import { EXIT } from "../terminal/errors.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";
import { botsFlag, htmlFlag, jsonFlag } from "./flags/common.ts";
import { readGameFlags } from "./flags/game-flags.ts";
import { wholeNumber } from "./flags/values.ts";

const MOST_SAMPLES = 1_000_000;

interface GradeFlags {
  readonly bots?: string[];
  readonly samples?: number;
  readonly seed?: string;
  readonly moveTime?: number;
  readonly html?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function gradeCommand(): Command {
  return new Command("grade")
    .summary("Say how far bots are from perfect at a small game.")
    .description("Work out what a perfect rival would gain against each bot, and at which decisions.")
    .argument("<game>", GAME_ARGUMENT)
    .addOption(botsFlag("the built-in bots, except mcts"))
    .option(
      "--samples <number>",
      `How often a bot that gives no probabilities is asked at each decision. Default: ${USUAL_SAMPLES}.`,
      wholeNumber("samples", 1, MOST_SAMPLES),
    )
    .option("--seed <text>", "The same seed gives the same samples. Default: a new one.")
    .option(
      "--move-time <ms>",
      "A bot that thinks for longer gets no grade. It stops even an endless loop. Default: no limit.",
      wholeNumber("moveTime", 1, LONGEST_MOVE_TIME),
    )
    .addOption(htmlFlag())
    .addOption(jsonFlag("the grades as a line of JSON"))
    .addOption(new Option("--csv", "Prints a header, and then a row for each bot.").conflicts("json"))
    .action(grade);
}

async function grade(word: string, flags: GradeFlags): Promise<void> {
  const game = await findGame(word);
  const { options, seed } = resolveSetup(game, {
    options: await readGameFlags(game, flags),
    seed: flags.seed ?? shortSeed(),
  });
  const plan = {
    game: word,
    options,
    seed,
    samples: flags.samples ?? USUAL_SAMPLES,
    moveTime: flags.moveTime,
  };
  const file = pageFile(flags.html);
  const entrants = entrantsIn(
    game,
    flags.bots ?? botsOf(game).flatMap((bot) => (bot === mcts ? [] : bot.name)),
  );
  const grader = new Grader(plan);
  await grader.build();
  const { admitted, refused: unloaded } = await admit(game, entrants, plan);
  // The thread starts its own programs. These have only given their names.
  await closePrograms();
  const labels = distinctLabels(admitted);
  const { grades, refused } = await grader.gradeAll(
    admitted.map(({ source }, bot) => ({ source, label: at(labels, bot) })),
  );
  const report = { grades, refused: [...unloaded, ...refused] };

  const isSampled = grades.some(({ exact }) => !exact);
  if (flags.json)
    stdout.write(
      `${jsonLine({ game: game.id, ...(isSampled && { seed, samples: plan.samples }), ...report })}\n`,
    );
  if (flags.csv) stdout.write(gradesCsv(report));
  if (flags.json ?? flags.csv) {
    tellRefusals(stderr, report.refused);
    if (isSampled) stderr.say(samplingNote(report, plan));
  } else printGrades(game, report, plan);
  file?.write(gradePage(game, report, plan));
  // A folder is expected to have some bad bots in it, but a bot that was asked for by name is not.
  const wasNamed = refused.some(({ bot }) => !at(admitted, labels.indexOf(bot)).isFromFolder);
  if (wasNamed || grades.length === 0) process.exitCode = EXIT.badData;
}
