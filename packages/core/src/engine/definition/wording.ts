import type { Language, Translations } from "../../language/language.ts";
import type { GameTypes, Notation, Rules, Words } from "./types.ts";

/** An option as a form or a prompt shows it. */
export interface OptionWording {
  readonly label: string;
  readonly about: string;
  /** What its flag takes, as a noun phrase. Choices, whole numbers and text need none. */
  readonly accepts?: string;
  /** All that a right value needs, as a person types it, where that is more than `accepts` says. */
  readonly needs?: string;
  /** Translates the option's `defaultText`. */
  readonly defaultText?: string;
  /** What each choice is called, where there are choices. */
  readonly choices?: Readonly<Record<string, string>>;
}

/** What a translation adds to a game's words, since English takes it from the notation and the options. */
interface Labels<T extends GameTypes> {
  /** A move as a hint or a button names it. */
  nameOfMove(move: T["move"]): string;
  readonly options: Readonly<Record<keyof T["givenOptions"], OptionWording>>;
  /** What its bots are called, by their names, and its seats where the rules name them. */
  readonly names?: Readonly<Record<string, string>>;
}

/** What it adds for a terminal, where moves are typed. */
export interface Typing {
  readonly guide: Notation["guide"];
  /** Turns what was typed in this language, in lower case, into the notation. Anything else it leaves as it is. */
  moveNamed(typed: string): string;
  /** Refuses text that is no move at all. */
  unknownMove(typed: string): string;
}

/** A game's words in one language. */
export type Wording<T extends GameTypes = GameTypes> = Words<T> & Partial<Labels<T> & Typing>;

/** A game's book in a complete catalogue: all of its `English` words that are text, its labels, and how its moves are typed. */
export type Translation<T extends GameTypes, English> = Labels<T> &
  Typing &
  Required<
    Pick<Words<T>, Exclude<keyof English & keyof Words, "notation" | "opening" | "happenings" | "layout">>
  >;

/** A game's book is named by its id. */
export function wordsIn<T extends GameTypes>(
  language: Language,
  game: { readonly id: string; readonly words: Words<T>; readonly translations?: Translations<Wording<T>> },
): Wording<T> {
  return language.phrases(game.id, game.words, game.translations ?? {});
}

/** English names a move by its notation. */
export function moveWording<T extends GameTypes>(words: Wording<T>, move: T["move"]): string {
  return words.nameOfMove?.(move) ?? move;
}

export function optionWording({ options }: Wording, name: string): OptionWording | undefined {
  return (options as Partial<Record<string, OptionWording>> | undefined)?.[name];
}

/** All that a game's book may hold, with nothing in it, for finding what a catalogue has misspelt. */
export function blankWording<T extends GameTypes>({ options }: Rules<T>, words: Words<T>): object {
  const blank = (keys: readonly string[]): object => Object.fromEntries(keys.map((key) => [key, ""]));
  const parts = blank(["label", "about", "accepts", "needs", "defaultText"]);
  return {
    ...blank([...Object.keys(words), "nameOfMove", "names", "guide", "moveNamed", "unknownMove"]),
    ...blank(["rulesInForce", "question", "refusal", "picture", "recap"]),
    options: Object.fromEntries(
      options.all.map(({ name, choices = [] }) => [name, { ...parts, choices: blank(choices) }]),
    ),
  };
}
