import { wordsIn, type Game } from "@parlour/core";
import { Command } from "commander";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { optionHelp } from "../play/options/help.ts";
import { guideIn } from "../play/narrator.ts";
import { currentLanguage, localised } from "../terminal/language.ts";
import { glossary } from "../terminal/layout.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine, wrap } from "../terminal/text.ts";
import { listing } from "./list.ts";
import { menuPhrases } from "./phrases.ts";

export function rulesCommand(): Command {
  return new Command("rules")
    .description("Explain one game's rules, moves and options.")
    .argument("<game>", GAME_ARGUMENT)
    .option("--json", "Prints them as a line of JSON.")
    .action(async (word: string, { json }: { json?: boolean }) => {
      const game = await findGame(word);
      if (json) stdout.write(`${jsonLine(rulesAsData(game))}\n`);
      else printRules(game);
    });
}

function rulesAsData(game: Game): object {
  return {
    ...listing(game),
    rules: game.words.howToPlay,
    moves: game.words.notation.guide.map(([move, meaning]) => ({ move, meaning })),
    options: game.rules.options.all.map(({ name, flag, about, accepts, default: fallback = null }) => ({
      name,
      flag: `--${flag}`,
      about,
      accepts,
      default: fallback,
    })),
  };
}

function printRules(game: Game): void {
  const [language, say] = [currentLanguage(), localised(menuPhrases)];
  const words = wordsIn(language, game);
  const { bold } = stdout.colours;
  const width = Math.min(stdout.width, 100);
  const options = game.rules.options.all.map((option) => optionHelp(game, option, language));
  stdout.print([
    bold(words.title),
    ...words.howToPlay.flatMap((paragraph) => ["", ...wrap(paragraph, width)]),
    ...["", bold(say.moves), ...glossary(guideIn(words), width)],
    ...(options.length > 0 ? ["", bold(say.options), ...glossary(options, width)] : []),
  ]);
}
