import type { Game } from "@parlour/core";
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
import { findGame } from "./runners/find-game.ts";
import { cataloguesOf } from "./runners/game-parts.ts";
import { isModulePath } from "./runners/modules/load.ts";
import { chooseLanguage, langFlag, otherLanguages } from "./languages/choose-language.ts";
import { addGameFlags } from "./commands/flags/game-flags.ts";
import { gameWordIn } from "./commands/flags/game-word.ts";
import { guardRepeats } from "./commands/flags/repeats.ts";
import { refuseFlagsAsValues } from "./commands/flags/values.ts";
import { stderr, stdout } from "./terminal/output.ts";

interface LanguageFlags {
  readonly lang?: string;
  readonly json?: boolean;
  /** Its module may bring languages. */
  readonly game?: string;
}

/** The heavier ones load only when they are called, so that the rest start sooner. */
const COMMANDS: Record<string, () => Command | Promise<Command>> = {
  play: playCommand,
  list: listCommand,
  rules: rulesCommand,
  resume: resumeCommand,
  replay: async () => (await import("./commands/replay.ts")).replayCommand(),
  serve: () => serveCommand(otherLanguages),
  join: joinCommand,
  simulate: async () => (await import("./commands/simulate.ts")).simulateCommand(),
  arena: async () => (await import("./commands/arena.ts")).arenaCommand(),
  solve: async () => (await import("./commands/solve.ts")).solveCommand(),
  grade: async () => (await import("./commands/grade.ts")).gradeCommand(),
  rank: rankCommand,
  odds: async () => (await import("./commands/odds.ts")).oddsCommand(),
  chart: chartCommand,
};

/** The commands that take a game's options as flags. */
const GAME_COMMANDS = ["play", "simulate", "arena", "solve", "grade"];

/** The commands that players read. The others print reports, which are English. */
const TRANSLATED_COMMANDS = ["play", "list", "rules", "resume", "replay", "join"];

export function createProgram(): Command {
  return new Command("parlour")
    .description("Classic table games, for people and for bots. With no command, a terminal gets a menu.")
    .version(manifest.version, "-V, --version", "Prints the version.")
    .addOption(langFlag())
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

/** `--lang` may come before a command's name, and is that command's flag all the same. */
export function withCommandFirst(words: readonly string[]): readonly string[] {
  const [flag, [name, ...rest]] = splitAfterLang(words);
  return name === undefined ? words : [name, ...flag, ...rest];
}

export async function run(program: Command, words: readonly string[]): Promise<void> {
  const isBare = splitAfterLang(words)[1].length === 0;
  if (isBare) {
    guardRepeats(program);
    program.parseOptions([...words]);
    await chooseLanguage(program.opts<LanguageFlags>().lang, stdout.stream);
    if (process.stdin.isTTY && stdout.isTerminal) return playFromMenu();
  }
  const gameWord = GAME_COMMANDS.includes(words[0] ?? "") ? gameWordIn(words.slice(1)) : undefined;
  // Help, and the advice on a misspelt command, need them all.
  const called = Object.entries(COMMANDS).filter(([name]) => name === words[0]);
  for (const [, load] of called.length > 0 ? called : Object.entries(COMMANDS))
    program.addCommand((await load()).copyInheritedSettings(program));
  if (isBare) {
    program.outputHelp();
    return;
  }
  const command = commandIn(program, words);
  const game = gameWord === undefined ? undefined : await findGame(gameWord);
  for (const each of program.commands) if (TRANSLATED_COMMANDS.includes(each.name())) translate(each, game);
  if (command && game) addGameFlags(command, game);
  if (command) {
    refuseFlagsAsValues(command, words);
    guardRepeats(command, game);
  }
  await program.parseAsync(words, { from: "user" });
}

function splitAfterLang(words: readonly string[]): [flag: string[], rest: string[]] {
  const length = words[0] === "--lang" ? 2 : words[0]?.startsWith("--lang=") ? 1 : 0;
  if (length === 0) return [[], [...words]];
  const [repeats, rest] = splitAfterLang(words.slice(length));
  return [[...words.slice(0, length), ...repeats], rest];
}

/** A game that has an option called `lang` keeps that flag. */
function translate(command: Command, game: Game | undefined): void {
  const isFlagFree = !game?.rules.options.all.some(({ flag }) => flag === "lang");
  if (isFlagFree) command.addOption(langFlag());
  command.hook("preAction", async () => {
    const { lang, json, game: path } = command.opts<LanguageFlags>();
    const played = game ?? (path !== undefined && isModulePath(path) ? await findGame(path) : undefined);
    await chooseLanguage(
      isFlagFree ? lang : undefined,
      (json ? stderr : stdout).stream,
      played && cataloguesOf(played),
    );
  });
}
