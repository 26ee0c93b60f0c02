import { botsFor } from "@parlour/bots";
import { defaultOpponent } from "@parlour/bots/internal/seats";
import type { Game, NamedOption } from "@parlour/core";

/** A control for one attribute or custom property. Left empty, it means the default. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly about?: string;
  readonly usual?: string;
  readonly kind?: "number" | "color" | "checkbox";
  readonly choices?: readonly string[];
  readonly min?: number;
  readonly max?: number;
}

/** A list of choices, such as a level for each seat, has to be typed. */
function isList({ choices, placeholder }: NamedOption): boolean {
  return choices !== undefined && placeholder === "list";
}

export function optionFields({ rules }: Game): Field[] {
  return rules.options.all.map((option) => ({
    name: option.flag,
    label: option.flag,
    about: isList(option) ? `${option.about} Takes ${option.accepts}.` : option.about,
    usual:
      option.default === undefined ? option.defaultText?.replace(/,.*/, "") : option.toText(option.default),
    ...(option.min === undefined
      ? { choices: isList(option) ? undefined : option.choices }
      : { kind: "number", min: option.min, max: option.max }),
  }));
}

export function tableFields(game: Game, seed: string): Field[] {
  const bots = botsFor(game).map(({ name }) => name);
  const { name: usual } = defaultOpponent(botsFor(game));
  const seats = game.rules.seats(game.rules.options.resolve());
  const fields: (Omit<Field, "label"> | false)[] = [
    seats > 1 &&
      bots.length > 1 && { name: "bot", about: "Who plays the other seats.", usual, choices: bots },
    bots.length > 1 && {
      name: "seats",
      about: `For each seat, human or a bot: ${bots.join(", ")}.`,
      usual: seats > 1 ? `human,${usual}` : "human",
    },
    seats > 1 && { name: "names", about: "One for each seat.", usual: "Player,Computer" },
    { name: "seed", about: `The same seed gives the same game. This one's is ${seed}.`, usual: "a new one" },
    { name: "speed", about: "2 is twice as fast.", usual: "1" },
    { name: "storage-key", about: "Keeps the game across reloads.", usual: "not kept" },
    { name: "autoplay", about: "Plays the moves that need no decision.", kind: "checkbox" },
    { name: "setup", about: "Lets a visitor choose the opponent and the main options.", kind: "checkbox" },
  ];
  return fields.flatMap((field) => (field ? { ...field, label: field.name } : []));
}

export const THEME_FIELDS: readonly Field[] = [
  { name: "--parlour-color-scheme", label: "Scheme", usual: "the reader's", choices: ["light", "dark"] },
  { name: "--parlour-radius", label: "Corners", usual: "0.6em", choices: ["0px", "0.3em", "1em"] },
  { name: "--parlour-felt", label: "Felt", kind: "color", usual: "#17654a" },
  { name: "--parlour-accent", label: "Accent", kind: "color", usual: "#f2c45a" },
];
