import type { Language, Said } from "@parlour/core";
import { decimalsOf, readOption } from "@parlour/core/internal";
import type { GameOnOffer } from "@parlour/table/internal";

export type GameOption = GameOnOffer["options"][number];

/** What was typed for an option and can't be read, and why. */
export interface Unread {
  readonly option: GameOption;
  readonly why: Said;
}

/** How many decimals a game's amounts are shown with, under these options. */
export function decimalsAt(game: GameOnOffer, options: object): number {
  return decimalsOf(game.options, options);
}

/** Turns what a form holds, by option, into the text that the server takes. An empty field is left out. */
export function readOptions(
  game: GameOnOffer,
  typed: Readonly<Record<string, string>>,
  language: Language,
): { options: Record<string, string>; unread?: Unread } {
  const [options, decimals] = [{} as Record<string, string>, decimalsAt(game, typed)];
  for (const option of game.options) {
    const text = typed[option.name];
    if (!text) continue;
    const { value, refusal } = readOption(option, text, language, decimals);
    if (refusal) return { options, unread: { option, why: refusal } };
    options[option.name] = value;
  }
  return { options };
}
