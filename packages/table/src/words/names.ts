import type { Language, SeatHolder, Wording } from "@parlour/core";
import { defaultName, worded } from "@parlour/core/internal";
import { tablePhrases } from "./phrases.ts";

/** A game's words, where it has names of its own for its bots or its seats. */
type GameNames = Pick<Wording, "names">;

/** A name as a reader sees it. Only one that nobody chose is translated. */
export function shownName(
  { name, defaultName }: Omit<SeatHolder, "isBot">,
  language: Language,
  { names = {} }: GameNames = {},
): string {
  if (!defaultName) return name;
  const { key, number } = defaultName;
  if (!Object.hasOwn(names, key)) return tablePhrases.in(language).name(name, key, number);
  // A catalogue may give any phrase as a function.
  const own = worded(names[key], []) as string | undefined;
  return own === undefined ? name : [own, number].join(" ").trim();
}

/** What "human" or a bot is called, in a list of who may sit. */
export function shownDefaultName(who: string, language: Language, words?: GameNames): string {
  return shownName({ name: defaultName(who), defaultName: { key: who } }, language, words);
}

/** A bot as it is offered to a player, among `bots` that are listed from the strongest down: "Thinker (hard)". */
export function botLabel(bot: string, bots: readonly string[], language: Language, words: GameNames): string {
  const say = tablePhrases.in(language);
  const name = shownDefaultName(bot, language, words);
  if (bots.length === 1) return name;
  if (bot === bots[0]) return say.bot(name, "hardest");
  if (bot === bots.at(-1)) return say.bot(name, "easiest");
  return say.bot(name, bots.indexOf(bot) < bots.length / 2 ? "hard" : "easy");
}
