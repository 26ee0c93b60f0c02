import type { BotGameBooks } from "@parlour/bots/internal";
import type { BooksOf } from "@parlour/core";
import type { AnyCatalogue, TypedGameBooks } from "@parlour/core/internal";
import type { CommonBooks, RefusalBooks } from "@parlour/table/internal";
import type { menuPhrases } from "../commands/phrases.ts";
import type { filePhrases } from "../files/phrases.ts";
import type { settingPhrases } from "../play/options/phrases.ts";
import type { savingPhrases } from "../files/saves/phrases.ts";
import type { joiningPhrases } from "../online/phrases.ts";
import type { promptPhrases, storyPhrases } from "../play/phrases.ts";
import type { steppingPhrases } from "../play/replay/phrases.ts";
import type { BUILT_IN_MODULES } from "../games/index.ts";
import type { screenPhrases } from "../terminal/screens/phrases.ts";
import type { answerPhrases, terminalPhrases } from "../terminal/input/phrases.ts";

export type PlayBooks = BooksOf<
  | typeof answerPhrases
  | typeof terminalPhrases
  | typeof promptPhrases
  | typeof storyPhrases
  | typeof steppingPhrases
>;

export type SetupBooks = BooksOf<
  | typeof menuPhrases
  | typeof settingPhrases
  | typeof savingPhrases
  | typeof filePhrases
  | typeof joiningPhrases
>;

export type ScreenBooks = BooksOf<typeof screenPhrases>;

/** The books of the games' screens, which bring their own French. */
type GameScreenBooks = BooksOf<Extract<(typeof BUILT_IN_MODULES)[number], { phrases: unknown }>["phrases"]>;

/** The books that belong to no game. */
export type SharedCatalogue = AnyCatalogue &
  CommonBooks &
  RefusalBooks &
  PlayBooks &
  SetupBooks &
  ScreenBooks;

/** Every phrase that the terminal has. A language of this type that lacks one doesn't compile. */
export type Catalogue = SharedCatalogue & TypedGameBooks & BotGameBooks & GameScreenBooks;
