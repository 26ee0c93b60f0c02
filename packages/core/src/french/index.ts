import type { refereePhrases } from "../engine/runtime/phrases.ts";
import type { BooksOf } from "../language/phrasebook.ts";
import type { historyPhrases } from "../phh/phrases.ts";
import type { cardPhrases } from "../pieces/phrases.ts";
import type { handPhrases } from "../ranking/phrases.ts";
import { cards } from "./cards.ts";
import { dice } from "./games/dice.ts";
import { exploration } from "./games/exploration.ts";
import { highCard } from "./games/high-card.ts";
import { holdem } from "./games/holdem.ts";
import { poker } from "./games/poker.ts";
import { ticTacToe } from "./games/tic-tac-toe.ts";
import { war } from "./games/war.ts";
import { hands } from "./hands.ts";
import { histories } from "./histories.ts";
import { referee } from "./referee.ts";

export const games = {
  dice,
  exploration,
  "high-card": highCard,
  holdem,
  poker,
  "tic-tac-toe": ticTacToe,
  war,
};

export type CoreBooks = typeof games &
  BooksOf<typeof cardPhrases | typeof handPhrases | typeof historyPhrases | typeof refereePhrases>;

export const coreFrench: CoreBooks = { ...games, cards, hands, histories, referee };
