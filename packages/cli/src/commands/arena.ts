import { botsFor, mcts } from "@parlour/bots";
import { GAMES_PER_PAIRING, hasSecrets } from "@parlour/bots/internal/lab";
import type { Game } from "@parlour/core";
import { Command } from "commander";
import { UsageError } from "../failures/failures.ts";
import { findGame, GAME_ARGUMENT } from "../catalogue/find-game.ts";
import { commaList } from "../flags/values.ts";
import { addLabFlags, conditionsOf, type LabFlags } from "../lab/flags.ts";
import { arenaOf, type Plan } from "../lab/plan.ts";
import { run } from "../lab/run.ts";
import { arenaCsv, printArena } from "../reports/arena.ts";
import { tellForfeits } from "../reports/figures.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

export function arenaCommand(): Command {
  const command = new Command("arena")
    .summary("Compare bots in a round robin.")
    .description(
      "Play every bot against every other, on the same seeds from both seats, and say who is better.",
    )
    .argument("<game>", GAME_ARGUMENT)
    .option(
      "--bots <list>",
      "Built-in names, or paths of modules. Default: the built-in bots that suit.",
      commaList,
    )
    .action(arena);
  const games = "Games for each pairing, or in a solo game for each bot.";
  return addLabFlags(command, { games, usualGames: GAMES_PER_PAIRING, rows: "bot" });
}

async function arena(word: string, flags: LabFlags & { readonly bots?: string[] }): Promise<void> {
  const game = await findGame(word);
  const conditions = await conditionsOf(word, game, flags);
  const bots = flags.bots ?? botsThatSuit(game, conditions.options);
  if (bots.length < 2 && game.rules.seats(conditions.options) > 1) {
    throw new UsageError(
      `An arena needs two bots or more, and has only ${bots.join()}. Name more with --bots, or use simulate.`,
    );
  }
  const plan: Plan = { ...conditions, kind: "arena", bots };
  const experiment = await arenaOf(plan);
  const thinking = await run(experiment, plan, flags);

  const { report } = experiment;
  if (flags.json) stdout.write(`${jsonLine({ game: game.id, seed: plan.seed, ...report })}\n`);
  if (flags.csv) stdout.write(arenaCsv(report));
  if (flags.csv && flags.seed === undefined) stderr.say(`The seed was ${plan.seed}.`);
  if (flags.json ?? flags.csv) tellForfeits(stderr, report.forfeits);
  else printArena(experiment, thinking);
}

/** With secrets to imagine, `mcts` takes seconds over a game, so it plays only when it is asked for. */
function botsThatSuit(game: Game, options: object): string[] {
  const roster = botsFor(game);
  const isTooSlow = roster.length > 2 && hasSecrets(game, options);
  return roster.filter((bot) => bot !== mcts || !isTooSlow).map(({ name }) => name);
}
