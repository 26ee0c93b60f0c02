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
    notARecord:
      "Ceci est un historique de main, qui se revoit mais ne se poursuit pas. Ouvrez-le dans le lecteur de parties d’une page, ou donnez-le à parlour replay dans un fichier .phh ou .phhs.",
    fromASite:
      "Ceci est un historique au format d’un site de poker. Convertissez-le d’abord en PHH, par exemple avec PokerKit, puis ouvrez le fichier .phh ou .phhs.",
  },
  numbers,
  optionValues,
  referee,
};
