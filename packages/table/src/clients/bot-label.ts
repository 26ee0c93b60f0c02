import { everydayName } from "@parlour/core/internal/engine";
import type { Language } from "@parlour/core/internal/language";
import { tablePhrases } from "./phrases.ts";

/** A bot as it is offered to a player, among `bots` that are listed from the strongest down: "Thinker (hard)". */
export function botLabel(bot: string, bots: readonly string[], language: Language): string {
  const say = tablePhrases.in(language);
  const name = say.name(everydayName(bot));
  if (bots.length === 1) return name;
  if (bot === bots[0]) return say.bot(name, "hardest");
  if (bot === bots.at(-1)) return say.bot(name, "easiest");
  return say.bot(name, bots.indexOf(bot) < bots.length / 2 ? "hard" : "easy");
}
