import type { optionPhrases } from "../engine/definition/worded-option.ts";
import type { historyPhrases } from "../engine/records/phrases.ts";
import type { refereePhrases } from "../engine/runtime/phrases.ts";
import { french as dice } from "../games/dice/french.ts";
import { french as exploration } from "../games/exploration/french.ts";
import { french as highCard } from "../games/high-card/french.ts";
import { french as holdem } from "../games/holdem/french.ts";
import { french as poker } from "../games/poker/french.ts";
import { french as ticTacToe } from "../games/tic-tac-toe/french.ts";
import { french as war } from "../games/war/french.ts";
import type { GameBooks, TypedGameBooks } from "../games/index.ts";
import { holdemHistories } from "../games/holdem/phh/french.ts";
import { BUILT_IN } from "../language/catalogue.ts";
import type { BooksOf } from "../language/phrasebook.ts";
import type { cardPhrases } from "../pieces/phrases.ts";
import type { handPhrases } from "../ranking/phrases.ts";
import { cards } from "./cards.ts";
import { hands } from "./hands.ts";
import { optionValues } from "./options.ts";
import { referee } from "./referee.ts";

export const typedGamesFrench: TypedGameBooks = {
  dice,
  exploration,
  "high-card": highCard,
  holdem,
  holdemHistories,
  poker,
  "tic-tac-toe": ticTacToe,
  war,
};

/** The core's books that belong to no game. */
export type SharedBooks = BooksOf<
  | typeof cardPhrases
  | typeof handPhrases
  | typeof historyPhrases
  | typeof optionPhrases
  | typeof refereePhrases
>;

export const sharedFrench: SharedBooks = {
  ...BUILT_IN,
  cards,
  hands,
  histories: {
    onFile: (file, note) => `${file} : ${note}`,
    onHand: (file, hand, note) => `${file}, main ${hand} : ${note}`,
  },
  optionValues,
  referee,
};

export type CoreBooks = GameBooks & SharedBooks;

export const coreFrench: CoreBooks = { ...typedGamesFrench, ...sharedFrench };
