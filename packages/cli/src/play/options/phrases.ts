import { capitalised, phrasebook } from "@parlour/core";

/** How a game's options are shown and asked for. Their labels and choices are in the game's own book. */
export const settingPhrases = phrasebook("settings", {
  /** Stands for a value, as in `--players <number>`. */
  placeholder: (placeholder: string) => placeholder,
  description: (about: string, accepts: string, usual?: string) =>
    `${about} Takes ${accepts}.${usual === undefined ? "" : ` Default: ${usual}.`}`,
  howToAnswer: "Press Enter for the value in brackets, or q to quit.",
  range: (min: number, max: number) => `${min} to ${max}`,
  question: (about: string, range: string | undefined, usual: string | undefined) =>
    `${about.replace(/\.$/, "")}${range ? ` (${range})` : ""} [${usual ?? "none"}]:`,
  /** `problem` is the game's own English. */
  notAccepted: (...[problem]: [problem: string, typed: string, accepts: string]) => capitalised(problem),
  /** For a value that would do alone, but not with the others. */
  clashes: (...[problem]: [problem: string, typed: string]) => capitalised(problem),
  /** A line breaks only between two settings. */
  summary: (settings: readonly (readonly [label: string, value: string])[]) =>
    settings
      .map(([label, value]) => `${capitalised(label)}: ${value}`.replaceAll(" ", "\u00A0"))
      .join("\u00A0· "),
  setting: (label: string, value: string) => `${capitalised(label)}: ${value}`,
  pressToPlay: "Press Enter to play.",
  change: "change",
  changeKey: "c",
  changeWhich: "Change which?",
});
