import { phrasebook } from "@parlour/core";
import type { Choice } from "@parlour/core/internal";
import type { GameErrorDetail } from "../src/dom/events.ts";

export const galleryPhrases = phrasebook("gallery", {
  tagline: "Table games to play here, and to put on any page with two lines.",
  /** It follows a link that reads "parlour.js". */
  wholeScript: "has all the games, the replay and the chart in one script. No script fetches anything.",
  games: "Games",

  replay: "Replay",
  replayLead: "Step through a saved game, a match or a whole arena. Files stay on your computer.",
  chooseFile: "Choose a file of records",
  orDrop: "or drop one anywhere on this page.",
  emptyFile: (file: string) => `${file}: It is empty.`,
  badFile: (file: string, { message }: GameErrorDetail) => `${file}: ${message}`,
  badLink: ({ message }: GameErrorDetail) => `This link can't be opened: ${message}`,

  link: "Link to this game",
  review: "Replay it",
  chartOf: (game: string) => `Statechart of ${game}`,
  aboutChart: "The machine that runs the game, lit along the way that the last move took.",

  embed: "Put it on your page",
  howToEmbed:
    "Put the script beside your page, and paste the snippet into it. Or take a whole page in one file.",
  copy: "Copy the snippet",
  downloadScript: "Download the script",
  downloadLanguage: "Download the language's script",
  downloadPage: "Download the page",
  aboutStyleSheet: "The look is a style sheet. Put it beside the script, or add its rule to your own.",
  downloadStyleSheet: "Download the style sheet",
  copied: "The snippet is copied.",
  copyByHand: "This browser doesn't let a page copy. Select the snippet and copy it yourself.",
  needsServer: "This page has none of your choices. For those, the gallery has to be on a server.",
  notFetched: "The script couldn't be fetched.",
});

/** The form that writes the snippet. In English, a field's label is the name of its attribute. */
export const formPhrases = phrasebook("galleryForm", {
  rules: "Rules",
  table: "Table",
  look: "Look",
  notUsed: (why: string) => `Not used. ${why}`,
  reset: "Reset",
  resetField: (label: string) => `Reset ${label}`,
  optionLabel: (_label: string, flag: string) => flag,
  /** For a list that is typed. `accepts` is the English for its choices. */
  takes: (about: string, _choices: readonly Choice[], accepts: string) =>
    `${about} Takes ${accepts}, with / between seats.`,

  bot: "bot",
  aboutBot: "Who plays the other seats.",
  /** `shown` is what the bot is called at a table. */
  botCalled: (_shown: string, id: string) => id,
  seats: "seats",
  aboutSeats: (bots: readonly string[]) => `For each seat, human or a bot: ${bots.join(", ")}.`,
  needsSeats: "human or a bot's name for each seat, with / between them",
  names: "names",
  aboutNames: "One for each seat, with / between them.",
  needsNames: (longest: number) => `at most one name for each seat, of up to ${longest} characters`,
  seed: "seed",
  aboutSeed: (seed: string) => `The same seed gives the same game. This one's is ${seed}.`,
  needsSeed: (longest: number) => `from 1 to ${longest} characters`,
  usualSeed: "a new one",
  speed: "speed",
  aboutSpeed: "2 is twice as fast.",
  needsSpeed: "a number from 0.01 up",
  storageKey: "storage-key",
  aboutStorageKey: "Keeps the game across reloads.",
  usualStorageKey: "not kept",
  autoplay: "autoplay",
  aboutAutoplay: "Plays the moves that need no decision.",
  setup: "setup",
  aboutSetup: "Lets a visitor choose the opponent and the main options.",

  scheme: "Scheme",
  usualScheme: "the reader's",
  light: "light",
  dark: "dark",
  corners: "Corners",
  felt: "Felt",
  accent: "Accent",
});

export type FormPhrases = ReturnType<typeof formPhrases.in>;
