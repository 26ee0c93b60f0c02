import type { BotGameBooks } from "@parlour/bots/internal";
import type { BooksOf } from "@parlour/core";
import type { AnyCatalogue, GameBooks } from "@parlour/core/internal";
import type { CommonBooks, commonFrench } from "@parlour/table/internal";
import type { framePhrases } from "../frame/phrases.ts";
import type { storagePhrases } from "../match/phrases.ts";
import type * as elements from "../games/index.ts";
import type { layoutPhrases } from "../layout/phrases.ts";
import type { onlinePhrases } from "../online/phrases.ts";
import type { diePhrases } from "../pieces/die-phrases.ts";
import type { deckPhrases } from "../pieces/three-decks.ts";
import type { replayPhrases } from "../replay/phrases.ts";

export type FrameBooks = BooksOf<typeof framePhrases | typeof storagePhrases | typeof replayPhrases>;

export type OnlineBooks = BooksOf<typeof onlinePhrases>;

export type PieceBooks = BooksOf<typeof diePhrases | typeof deckPhrases | typeof layoutPhrases>;

type BoardBooks = BooksOf<Extract<(typeof elements)[keyof typeof elements], { phrases: unknown }>["phrases"]>;

/** The books that a built-in language keeps in its catalogue, and not with a game. */
export type SharedCatalogue = AnyCatalogue & typeof commonFrench & OnlineBooks & FrameBooks & PieceBooks;

/** Every phrase that the elements have. A language of this type that lacks one doesn't compile. */
export type Catalogue = AnyCatalogue &
  CommonBooks &
  GameBooks &
  BotGameBooks &
  OnlineBooks &
  FrameBooks &
  PieceBooks &
  BoardBooks;
