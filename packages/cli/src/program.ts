import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { listCommand } from "./commands/list.ts";
import { playCommand } from "./commands/play.ts";
import { rulesCommand } from "./commands/rules.ts";
import { findGame, gameWordIn } from "./flags/find-game.ts";
import { addGameFlags } from "./flags/game-flags.ts";

/** The commands that take a game's options as flags. */
const GAME_COMMANDS = ["play"];

export function createProgram(): Command {
  const program = new Command("parlour")
    .description("Classic table games, for people and for bots.")
    .version(manifest.version, "-V, --version", "Prints the version.")
    .helpOption("-h, --help", "Prints this help.")
    .helpCommand("help [command]", "Explain a command.")
    .enablePositionalOptions()
    // Every error is printed in one place and one style, by main.
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const command of [playCommand(), listCommand(), rulesCommand()]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}

export function commandIn(program: Command, [name]: readonly string[]): Command | undefined {
  return program.commands.find((command) => command.name() === name);
}

export async function run(program: Command, words: readonly string[]): Promise<void> {
  if (words.length === 0) {
    program.outputHelp();
    return;
  }
  const command = commandIn(program, words);
  const gameWord = gameWordIn(words.slice(1));
  if (command && GAME_COMMANDS.includes(command.name()) && gameWord !== undefined) {
    addGameFlags(command, findGame(gameWord));
  }
  await program.parseAsync(words, { from: "user" });
}
