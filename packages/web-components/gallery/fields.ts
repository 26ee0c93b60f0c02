import { botsFor } from "@parlour/bots";
import { defaultOpponent } from "@parlour/bots/internal";
import {
  HUMAN,
  LIMITS,
  readNumber,
  wordsIn,
  writeNumber,
  type Game,
  type Language,
  type Reading,
} from "@parlour/core";
import {
  readOption,
  withoutLabels,
  withTypedLists,
  wordOption,
  writeOption,
  type Choice,
  type OptionShape,
} from "@parlour/core/internal";
import { shownDefaultName } from "@parlour/table/internal";
import { placeholderFor } from "../site/placeholder.ts";
import { formPhrases, type FormPhrases } from "./phrases.ts";

/** A control for one attribute or custom property. Left empty, it means the default. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly about?: string;
  readonly usual?: string;
  readonly kind?: "color" | "checkbox";
  /** For a field that isn't typed as its attribute is written. `usual` is the attribute's text. */
  readonly spelling?: Spelling;
  readonly choices?: readonly Choice[];
  /** All that a right value needs, for a field whose value can be refused. */
  readonly needs?: string;
}

/** Between what a person reads and types, and the text of an attribute. */
interface Spelling {
  read(typed: string, language: Language, decimals: number): Reading<string>;
  write(text: string, language: Language, decimals: number): string;
  /** Spells the examples in a refusal as they would be typed. */
  reword?(message: string): string;
}

function spellingOf(shape: OptionShape): Spelling {
  return {
    read: (typed, language, decimals) => readOption(shape, typed, language, decimals),
    write: (text, language, decimals) => writeOption(shape, text, language, decimals),
    reword: (message) => withTypedLists(shape, message),
  };
}

const LIST = spellingOf({ isPerSeat: true, choices: [] });

const IN_HUNDREDTHS: Spelling = {
  read(typed, language) {
    const { value, refusal } = readNumber(typed, language, { decimals: 2 });
    return refusal ? { refusal } : { value: String(value / 100) };
  },
  write: (text, language) => writeNumber(Math.round(Number(text) * 100), language, 2),
};

export interface Group {
  readonly legend: string;
  readonly fields: readonly Field[];
}

export function groupsFor(game: Game, seed: string, language: Language): Group[] {
  const say = formPhrases.in(language);
  return [
    { legend: say.rules, fields: optionFields(game, language) },
    { legend: say.table, fields: tableFields(game, seed, language) },
    { legend: say.look, fields: themeFields(say) },
  ];
}

function optionFields(game: Game, language: Language): Field[] {
  const say = formPhrases.in(language);
  return game.rules.options.all.map((option) => {
    const { flag, accepts } = option;
    const { label, about, needs, usual, choices } = wordOption(game, withoutLabels(option), language);
    const field = {
      name: flag,
      label: say.optionLabel(label, flag),
      about: withTypedLists(option, about),
      needs,
      usual: placeholderFor(usual),
      spelling: spellingOf(option),
    };
    // A list of choices, such as a level for each seat, has to be typed.
    if (choices && option.isPerSeat) return { ...field, about: say.takes(about, choices, accepts) };
    return { ...field, choices };
  });
}

function tableFields(game: Game, seed: string, language: Language): Field[] {
  const say = formPhrases.in(language);
  const nameOf = (who: string): string => shownDefaultName(who, language, wordsIn(language, game));
  const labelOf = (bot: string): string => say.botCalled(nameOf(bot), bot);
  const bots = botsFor(game).map(({ name }) => name);
  const { name: usual } = defaultOpponent(botsFor(game));
  const seats = game.rules.seats(game.rules.options.resolve());
  const fields: (Field | false)[] = [
    seats > 1 &&
      bots.length > 1 && {
        name: "bot",
        label: say.bot,
        about: say.aboutBot,
        usual: labelOf(usual),
        choices: bots.map((bot) => [bot, labelOf(bot)]),
      },
    bots.length > 1 && {
      name: "seats",
      label: say.seats,
      about: say.aboutSeats(bots),
      needs: say.needsSeats,
      spelling: LIST,
      usual: seats > 1 ? `human,${usual}` : "human",
    },
    seats > 1 && {
      name: "names",
      label: say.names,
      about: say.aboutNames,
      needs: say.needsNames(LIMITS.nameCharacters),
      spelling: LIST,
      usual: [HUMAN, usual].map(nameOf).join(),
    },
    {
      name: "seed",
      label: say.seed,
      about: say.aboutSeed(seed),
      needs: say.needsSeed(LIMITS.seedCharacters),
      usual: say.usualSeed,
    },
    {
      name: "speed",
      label: say.speed,
      about: say.aboutSpeed,
      needs: say.needsSpeed,
      usual: "1",
      spelling: IN_HUNDREDTHS,
    },
    { name: "storage-key", label: say.storageKey, about: say.aboutStorageKey, usual: say.usualStorageKey },
    { name: "autoplay", label: say.autoplay, about: say.aboutAutoplay, kind: "checkbox" },
    { name: "setup", label: say.setup, about: say.aboutSetup, kind: "checkbox" },
  ];
  return fields.filter((field) => field !== false);
}

function themeFields(say: FormPhrases): Field[] {
  const schemes = (["light", "dark"] as const).map((scheme): Choice => [scheme, say[scheme]]);
  const radii = ["0px", "0.3em", "1em"].map((radius): Choice => [radius, radius]);
  return [
    { name: "--parlour-color-scheme", label: say.scheme, usual: say.usualScheme, choices: schemes },
    { name: "--parlour-radius", label: say.corners, usual: "0.6em", choices: radii },
    { name: "--parlour-felt", label: say.felt, kind: "color", usual: "#17654a" },
    { name: "--parlour-accent", label: say.accent, kind: "color", usual: "#f2c45a" },
  ];
}
