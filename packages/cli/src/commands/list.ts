import { games, wordsIn, type Game } from "@parlour/core";
import { Command } from "commander";
import { botsOf } from "../runners/game-parts.ts";
import { currentLanguage, localised } from "../terminal/language.ts";
import { glossary } from "../terminal/layout.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";
import { menuPhrases } from "./phrases.ts";

export function listCommand(): Command {
  return new Command("list")
    .description("List the games and their bots.")
    .option("--json", "Prints a line of JSON for each game.")
    .action(({ json }: { json?: boolean }) => {
      if (json) stdout.write(games.map((game) => `${jsonLine(listing(game))}\n`).join(""));
      else printList();
    });
}

export function listing(game: Game): { game: string; title: string; summary: string; bots: string[] } {
  const { title, summary } = game.words;
  return { game: game.id, title, summary, bots: botsOf(game).map(({ name }) => name) };
}

function printList(): void {
  const { bold, dim } = stdout.colours;
  const say = localised(menuPhrases);
  const entries = games.flatMap((game): [string, string][] => [
    [bold(game.id), wordsIn(currentLanguage(), game).summary],
    ["", dim(say.bots(listing(game).bots))],
  ]);
  stdout.print([...glossary(entries, stdout.width), "", say.whatNext]);
}
