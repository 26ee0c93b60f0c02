import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { chartCommand } from "./commands/chart.ts";
import { joinCommand } from "./commands/join.ts";
import { listCommand } from "./commands/list.ts";
import { playFromMenu } from "./commands/menu.ts";
import { playCommand } from "./commands/play.ts";
import { rankCommand } from "./commands/rank.ts";
import { resumeCommand } from "./commands/resume.ts";
import { rulesCommand } from "./commands/rules.ts";
import { serveCommand } from "./commands/serve.ts";
import { findGame, gameWordIn } from "./catalogue/find-game.ts";
import { addGameFlags } from "./flags/game-flags.ts";
import { refuseFlagsAsValues } from "./flags/values.ts";
import { stdout } from "./terminal/output.ts";

/** The heavier ones load only when they are called, so that the rest start sooner. */
const COMMANDS: Record<string, () => Command | Promise<Command>> = {
  play: playCommand,
  list: listCommand,
  rules: rulesCommand,
  resume: resumeCommand,
  replay: async () => (await import("./commands/replay.ts")).replayCommand(),
  serve: serveCommand,
  join: joinCommand,
  simulate: async () => (await import("./commands/simulate.ts")).simulateCommand(),
  arena: async () => (await import("./commands/arena.ts")).arenaCommand(),
  rank: rankCommand,
  odds: async () => (await import("./commands/odds.ts")).oddsCommand(),
  chart: chartCommand,
};

/** The commands that take a game's options as flags. */
const GAME_COMMANDS = ["play", "simulate", "arena"];

export function createProgram(): Command {
  return new Command("parlour")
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
}

export function commandIn(program: Command, [name]: readonly string[]): Command | undefined {
  return program.commands.find((command) => command.name() === name);
}

export async function run(program: Command, words: readonly string[]): Promise<void> {
  if (words.length === 0 && process.stdin.isTTY && stdout.isTerminal) return playFromMenu();
  // Help, and the advice on a misspelt command, need them all.
  const called = Object.entries(COMMANDS).filter(([name]) => name === words[0]);
  for (const [, load] of called.length > 0 ? called : Object.entries(COMMANDS))
    program.addCommand((await load()).copyInheritedSettings(program));
  if (words.length === 0) {
    program.outputHelp();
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
