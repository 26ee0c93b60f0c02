import type { optionPhrases } from "../engine/definition/worded-option.ts";
import type { historyPhrases } from "../engine/records/phrases.ts";
import type { refereePhrases } from "../engine/runtime/phrases.ts";
import { BUILT_IN } from "../language/catalogue.ts";
import type { numberPhrases } from "../language/numbers.ts";
import type { BooksOf } from "../language/phrasebook.ts";
import type { cardPhrases } from "../pieces/phrases.ts";
import type { handPhrases } from "../ranking/phrases.ts";
import { cards } from "./cards.ts";
import { hands } from "./hands.ts";
import { numbers } from "./numbers.ts";
import { optionValues } from "./options.ts";
import { referee } from "./referee.ts";

/** The core's books that belong to no game. */
export type CoreBooks = BooksOf<
  | typeof cardPhrases
  | typeof handPhrases
  | typeof historyPhrases
  | typeof numberPhrases
  | typeof optionPhrases
  | typeof refereePhrases
>;

export const coreFrench: CoreBooks = {
  ...BUILT_IN,
  cards,
  hands,
  histories: {
    onFile: (file, note) => `${file} : ${note}`,
    onHand: (file, hand, note) => `${file}, main ${hand} : ${note}`,
  },
  numbers,
  optionValues,
  referee,
};
