import { Solving, DEFAULT_WITHIN } from "@parlour/bots/internal";
import { counted, optionError, quoted } from "@parlour/core";
import { Command } from "commander";
import { OutputFile } from "../files/output-file.ts";
import { figure, printSolution } from "../lab/reports/solution.ts";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { STRATEGY_OPENING, strategyText } from "../runners/strategy-file.ts";
import { breathe, withStopSignal, withSystemInterrupt } from "../terminal/interrupt.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { Progress, type Gauge } from "../terminal/progress.ts";
import { jsonLine } from "../terminal/text.ts";
import { jsonFlag } from "./flags/common.ts";
import { readGameFlags } from "./flags/game-flags.ts";
import { newFile } from "./flags/values.ts";

interface SolveFlags {
  readonly within?: number;
  readonly save?: string;
  readonly json?: boolean;
}

export function solveCommand(): Command {
  return new Command("solve")
    .summary("Find perfect play for a small game.")
    .description(
      "Find an equilibrium of a small game for two, whose results add up to zero. Ctrl-C gives the best so far.",
    )
    .argument("<game>", GAME_ARGUMENT)
    .option("--within <number>", `Stops at this exploitability. Default: ${DEFAULT_WITHIN}.`, positiveNumber)
    .option("--save <file>", "Writes the strategy to a .json file, which is then a bot.", strategyPath)
    .addOption(jsonFlag("the figures as a line of JSON"))
    .action(solve);
}

async function solve(word: string, flags: SolveFlags): Promise<void> {
  const { within = DEFAULT_WITHIN, save, json } = flags;
  const game = await findGame(word);
  const options = await readGameFlags(game, flags);
  const file = save === undefined ? undefined : new OutputFile(save, "a saved strategy", STRATEGY_OPENING);
  const solving = await withSystemInterrupt(() => new Solving(game, { options, within }));
  await iterate(solving, within);

  const { figures } = solving;
  if (json) stdout.write(`${jsonLine({ game: game.id, ...figures })}\n`);
  else printSolution(game, solving);
  if (figures.exploitability > within)
    stderr.say(
      `Stopped after ${counted(figures.iterations, "iteration")}, short of ${within}.`,
      stderr.colours.yellow,
    );
  if (!file) return;
  const { strategy } = solving;
  file.write(strategyText(strategy));
  if (!json) stdout.print([""]);
  if (!json) stdout.say(`The strategy is saved. Give ${file.path} wherever a bot can be named.`);
  if (strategy.exploitability > Math.max(within, figures.exploitability) && solving.isDone) {
    const cause = "A bot is shown only its views, and this game tells a seat more than they hold.";
    const result = `The saved strategy is the best that a bot can do, and its exploitability is ${figure(strategy.exploitability)}.`;
    stderr.say(`${cause} ${result}`, stderr.colours.yellow);
  }
}

async function iterate(solving: Solving, within: number): Promise<void> {
  const progress = new Progress(1);
  const firstError = solving.error;
  // Each tenfold gain takes a like share of the bar.
  const gauge: Gauge = (iterations, width) => {
    const share = Math.log(firstError / solving.error) / Math.log(firstError / within);
    const filled = Math.min(width, Math.max(0, Math.floor(width * share)));
    return {
      bar: "█".repeat(filled) + "░".repeat(width - filled),
      text: `exploitability ${figure(solving.error)} after ${counted(iterations, "iteration")}`,
    };
  };
  await withStopSignal(async (stop) => {
    while (!solving.isDone && !stop.aborted) {
      solving.step();
      progress.show(solving.iterations, gauge);
      await breathe();
    }
  });
  progress.clear();
}

function positiveNumber(text: string): number {
  const number = /^\d*\.?\d+(e-?\d+)?$/i.test(text) ? Number(text) : NaN;
  if (number > 0 && number < Infinity) return number;
  throw optionError("within", `${quoted(text)} is not a number above 0, such as 0.001.`);
}

function strategyPath(text: string): string {
  if (/\.json$/i.test(newFile("save")(text))) return text;
  throw optionError(
    "save",
    `a strategy is known as a bot by its ending, so ${quoted(text)} must end in .json.`,
  );
}
