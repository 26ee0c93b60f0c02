import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { arenaCommand } from "./commands/arena.ts";
import { chartCommand } from "./commands/chart.ts";
import { joinCommand } from "./commands/join.ts";
import { listCommand } from "./commands/list.ts";
import { oddsCommand } from "./commands/odds.ts";
import { playCommand } from "./commands/play.ts";
import { rankCommand } from "./commands/rank.ts";
import { replayCommand } from "./commands/replay.ts";
import { resumeCommand } from "./commands/resume.ts";
import { rulesCommand } from "./commands/rules.ts";
import { serveCommand } from "./commands/serve.ts";
import { simulateCommand } from "./commands/simulate.ts";
import { findGame, gameWordIn } from "./catalogue/find-game.ts";
import { addGameFlags } from "./flags/game-flags.ts";
import { refuseFlagsAsValues } from "./flags/values.ts";
import { playFromMenu } from "./commands/menu.ts";
import { stdout } from "./terminal/output.ts";

const COMMANDS = [
  playCommand,
  listCommand,
  rulesCommand,
  resumeCommand,
  replayCommand,
  serveCommand,
  joinCommand,
  simulateCommand,
  arenaCommand,
  rankCommand,
  oddsCommand,
  chartCommand,
];

/** The commands that take a game's options as flags. */
const GAME_COMMANDS = ["play", "simulate", "arena"];

export function createProgram(): Command {
  const program = new Command("parlour")
    .description("Classic table games, for people and for bots. With no command, a terminal gets a menu.")
    .version(manifest.version, "-V, --version", "Prints the version.")
    .helpOption("-h, --help", "Prints this help.")
    .helpCommand("help [command]", "Explain a command.")
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => stdout.stream.write(text),
      // Every error is printed in one place and one style, by main.
      outputError: () => undefined,
    })
    .exitOverride();
  for (const command of COMMANDS) program.addCommand(command().copyInheritedSettings(program));
  return program;
}

export function commandIn(program: Command, [name]: readonly string[]): Command | undefined {
  return program.commands.find((command) => command.name() === name);
}

export async function run(program: Command, words: readonly string[]): Promise<void> {
  if (words.length === 0) {
    if (process.stdin.isTTY && stdout.isTerminal) await playFromMenu();
    else program.outputHelp();
    return;
  }
  const command = commandIn(program, words);
  const gameWord = gameWordIn(words.slice(1));
  if (command && GAME_COMMANDS.includes(command.name()) && gameWord !== undefined) {
    addGameFlags(command, await findGame(gameWord));
  }
  if (command) refuseFlagsAsValues(command, words);
  await program.parseAsync(words, { from: "user" });
}
