import { games, range, wordsIn, type Game } from "@parlour/core";
import { OptionDraft } from "@parlour/core/internal";
import { botLabel, hasDecisions, newMatch, seatsOf } from "@parlour/table/internal";
import { botsOf } from "../runners/game-parts.ts";
import { findBots, playersFor } from "./flags/seating.ts";
import { freshSeed } from "../play/seeds.ts";
import { keptChoices } from "./kept-choices.ts";
import { languageFlags, currentLanguage, localised } from "../terminal/language.ts";
import { withConsole, type Console } from "../terminal/input/console.ts";
import { playMatch, type MatchToPlay } from "../play/hosting.ts";
import { settleOptions } from "../play/options/questions.ts";
import { select, type Choice } from "../terminal/input/select.ts";
import { shellWord } from "../terminal/text.ts";
import { menuPhrases } from "./phrases.ts";
import { openSave } from "./resume.ts";

/** What bare `parlour` does in a terminal. */
export function playFromMenu(): Promise<void> {
  return withConsole({}, async (console) => {
    const { output } = console;
    output.print([localised(menuPhrases).banner(output.colours.bold("Parlour")), ""]);
    const chosen = await askWhatToPlay(console);
    await playMatch(
      console,
      typeof chosen === "string" ? await openSave(chosen, {}) : await setUp(console, chosen),
    );
  });
}

/** A game to begin, or the path of a match to go on with. */
async function askWhatToPlay(console: Console): Promise<Game | string> {
  const say = localised(menuPhrases);
  const [last, ...earlier] = await keptChoices();
  const choices: Choice<Game | string | null>[] = games.map((game) => {
    const { title, summary } = wordsIn(currentLanguage(), game);
    return { value: game, label: title, about: summary };
  });
  if (last) choices.unshift({ ...last, key: say.continueKey, label: say.continue(last.label) });
  if (earlier.length > 0) {
    const about = say.moreKept(earlier.length);
    choices.push({ value: null, key: say.earlierKey, label: say.earlier, about });
  }
  for (;;) {
    const chosen =
      (await select(console, say.whichGame, choices)) ??
      (await select<string | null>(console, say.whichMatch, earlier, { onEscape: null }));
    if (chosen !== null) return chosen;
  }
}

async function setUp(console: Console, game: Game): Promise<MatchToPlay> {
  const { output } = console;
  const draft = new OptionDraft(game.rules.options, {}, everydayOptions(game));
  const given = await settleOptions(console, game, draft);
  const options = game.rules.options.resolve(given);
  const seatCount = game.rules.seats(options);
  const humans = await askHumans(console, seatCount);
  const flags = humans < seatCount && hasDecisions(game, options) ? { bot: await askBot(console, game) } : {};
  const bots = await findBots(game, playersFor(seatCount, flags, String(humans)), flags);

  const call = [
    "parlour play",
    game.id,
    humans,
    ...flagsFor(game, given),
    ...(flags.bot ? ["--bot", flags.bot] : []),
    ...languageFlags().map(shellWord),
  ];
  output.say(localised(menuPhrases).nextTime(call.join(" ")), output.colours.dim);
  output.print([""]);
  return {
    match: newMatch(game, { options, seats: seatsOf(bots, botsOf(game)), seed: freshSeed(game) }),
    bots,
  };
}

/** A fixed deal, a map and what goes with them are left to flags. */
function everydayOptions({ rules }: Game): string[] {
  return rules.options.all
    .filter((option) => option.default !== undefined || option.isSeatCount)
    .map(({ name }) => name);
}

function askHumans(console: Console, seats: number): Promise<number> {
  const say = localised(menuPhrases);
  const choices = range(seats).map((index) => ({ value: index + 1, label: say.people(index + 1) }));
  return select(console, say.whoPlays, [...choices, { value: 0, label: say.nobody }]);
}

function askBot(console: Console, game: Game): Promise<string> {
  const bots = botsOf(game).map(({ name }) => name);
  return select(
    console,
    localised(menuPhrases).againstWhom,
    bots.map((bot) => ({
      value: bot,
      label: botLabel(bot, bots, currentLanguage(), wordsIn(currentLanguage(), game)),
    })),
  );
}

function flagsFor({ rules }: Game, given: object): string[] {
  return rules.options.all.flatMap((option) => {
    const value = (given as Record<string, unknown>)[option.name];
    if (value === undefined || value === option.default) return [];
    return `--${option.flag} ${shellWord(option.toText(value))}`;
  });
}
