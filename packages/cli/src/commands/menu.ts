import { botsFor } from "@parlour/bots";
import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal/lab";
import { games, type Game } from "@parlour/core";
import { counted, range } from "@parlour/core/internal/basics";
import { newMatch } from "@parlour/table/internal";
import { seat, seatNames, sittersOf } from "../flags/seating.ts";
import { freshSeed } from "../flags/values.ts";
import { withConsole } from "../terminal/console.ts";
import { playMatch } from "../play/hosting.ts";
import { askOptions } from "../play/option-questions.ts";
import type { Console } from "../terminal/questions.ts";
import { select } from "../terminal/select.ts";

/** What bare `parlour` does in a terminal. */
export function playFromMenu(): Promise<void> {
  return withConsole({ json: false, isQuiet: false }, async (console) => {
    const { output } = console;
    output.print([`${output.colours.bold("Parlour")}: classic table games.`, ""]);
    const choices = games.map((game) => ({
      value: game,
      label: game.words.title,
      about: game.words.summary,
    }));
    const game = await select(console, "Which game?", choices);
    const given = await askOptions(console, game, {}, everydayOptions(game));
    const options = game.rules.options.resolve(given);
    const humans = await askHumans(console, game.rules.seats(options));
    const needsBots = humans < game.rules.seats(options) && hasDecisions(game, options);
    const flags = needsBots ? { bot: await askBot(console, game) } : {};
    const seating = await seat(game, sittersOf(game.rules.seats(options), flags, String(humans)), flags);

    const call = [
      "parlour play",
      game.id,
      humans,
      ...flagsFor(game, given),
      ...(flags.bot ? ["--bot", flags.bot] : []),
    ];
    output.say(`Next time, in one line: ${call.join(" ")}`, output.colours.dim);
    output.print([""]);
    const match = newMatch(game, { options, seed: freshSeed(), seats: seatNames(game, seating) });
    await playMatch(game, match, { seating, console, maxMoves: DEFAULT_MAX_MOVES });
  });
}

/** A fixed deal, a map and what goes with them are left to flags. */
function everydayOptions({ rules }: Game): string[] {
  return rules.options.all
    .filter((option) => option.default !== undefined || option.name === "players")
    .map(({ name }) => name);
}

function askHumans(console: Console, seats: number): Promise<number> {
  const choices = range(seats).map((index) => ({
    value: index + 1,
    label: counted(index + 1, "person", "people"),
  }));
  return select(console, "Who plays?", [...choices, { value: 0, label: "Nobody: watch the computer" }]);
}

/** Every built-in game that has a decision comes to one within a few moves. */
function hasDecisions(game: Game, options: object): boolean {
  const trial = game.start({ options });
  for (let moves = 0; moves < 10 && trial.toMove === null && trial.moves[0]; moves++)
    trial.play(trial.moves[0]);
  return trial.toMove !== null;
}

function askBot(console: Console, game: Game): Promise<string> {
  return select(
    console,
    "Which bot, from the strongest down?",
    botsFor(game).map(({ name }) => ({ value: name, label: name })),
  );
}

function flagsFor({ rules }: Game, given: object): string[] {
  return rules.options.all.flatMap((option) => {
    const value = (given as Record<string, unknown>)[option.name];
    if (value === undefined || value === option.default) return [];
    const text = option.toText(value);
    return `--${option.flag} ${/^[\w,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`}`;
  });
}
