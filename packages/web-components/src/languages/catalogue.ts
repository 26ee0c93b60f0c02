import type { AnyCatalogue, BooksOf, numberPhrases } from "@parlour/core/internal";
import type { CommonBooks } from "@parlour/table/internal";
import type { framePhrases } from "../frame/phrases.ts";
import type { dicePhrases } from "../games/dice/phrases.ts";
import type { explorationPhrases } from "../games/exploration/phrases.ts";
import type { highCardPhrases } from "../games/high-card/phrases.ts";
import type { holdemPhrases } from "../games/holdem/phrases.ts";
import type { pokerPhrases } from "../games/poker/phrases.ts";
import type { ticTacToePhrases } from "../games/tic-tac-toe/phrases.ts";
import type { warPhrases } from "../games/war/phrases.ts";
import type { onlinePhrases } from "../online/phrases.ts";
import type { diePhrases } from "../pieces/die-phrases.ts";
import type { deckPhrases } from "../pieces/three-decks.ts";
import type { replayPhrases } from "../replay/phrases.ts";

export type FrameBooks = BooksOf<typeof framePhrases | typeof replayPhrases | typeof numberPhrases>;

export type OnlineBooks = BooksOf<typeof onlinePhrases>;

export type BoardBooks = BooksOf<
  | typeof diePhrases
  | typeof deckPhrases
  | typeof dicePhrases
  | typeof explorationPhrases
  | typeof highCardPhrases
  | typeof holdemPhrases
  | typeof pokerPhrases
  | typeof ticTacToePhrases
  | typeof warPhrases
>;

/** Every phrase that the elements have. A language of this type that lacks one doesn't compile. */
export type Catalogue = AnyCatalogue & CommonBooks & OnlineBooks & FrameBooks & BoardBooks;
