import { at, BEST_FIRST, bestOf, capitalised, type Translation } from "../../authoring.ts";
import {
  counted,
  deckOption,
  describeRanking,
  nameOfCategory,
  nameOfHand,
  shortOf,
  tellDecks,
  typedMoves,
  typeset,
} from "../../fr.ts";
import type { Poker } from "./types.ts";
import type { words } from "./words.ts";

const NAMES = BEST_FIRST.map(nameOfCategory);
const EVERY_HAND = `${NAMES.slice(0, -1).join(", ")} ou ${at(NAMES, NAMES.length - 1)}`;

export const french = typeset<Translation<Poker, typeof words>>({
  title: "Mains de poker",
  summary: "Distribuez un paquet en dix mains de poker, et voyez ce que vaut chacune.",
  howToPlay: [
    "Chaque donne prend cinq cartes sur le dessus du paquet et les évalue, tant qu’il en reste plus de cinq. " +
      "Cela fait dix mains. Personne ne gagne ni ne perd.",
    `De la plus forte à la plus faible, une main est ${EVERY_HAND}. L’as est le ` +
      "plus fort, sauf dans A-2-3-4-5, la plus petite quinte. Les enseignes ne départagent jamais.",
  ],
  nameOfMove: () => "distribuer",
  options: { deck: deckOption },
  tell(happening) {
    switch (happening.type) {
      case "decks":
        return tellDecks(happening);
      case "dealt":
        return `Main ${happening.number} : ${happening.cards.map(shortOf).join(" ")}.`;
      case "ranked":
        return `${capitalised(describeRanking(happening.ranking))}.`;
      case "cards-left":
        return `Il reste ${counted(happening.cardsLeft, "carte")} dans le paquet.`;
    }
  },
  verdict(_outcome, { hands }) {
    const best = bestOf(hands);
    return `Le paquet est épuisé. La meilleure était la main ${hands.indexOf(best) + 1} : ${nameOfHand(best, hands)} (${best.best.map(shortOf).join(" ")}).`;
  },
  guide: [["distribuer", "Distribue la main suivante."]],
  ...typedMoves({ deal: "distribuer" }),
});
