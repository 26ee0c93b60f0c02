import { capitalised } from "../../basics/english.ts";
import type { Translation } from "../../engine/definition/wording.ts";
import type { Poker } from "../../games/poker/types.ts";
import type { words } from "../../games/poker/words.ts";
import { bestOf } from "../../ranking/rivals.ts";
import { deckOption, shortOf, tellDecks } from "../cards.ts";
import { counted, listed } from "../grammar.ts";
import { describeRanking, EVERY_HAND, nameOfHand } from "../hands.ts";

export const poker: Translation<Poker, typeof words> = {
  title: "Mains de poker",
  summary: "Distribuez un paquet en dix mains de poker, et voyez ce que vaut chacune.",
  howToPlay: [
    "Chaque donne prend cinq cartes sur le dessus du paquet et les évalue, tant qu’il en reste plus de cinq. " +
      "Cela fait dix mains. Personne ne gagne ni ne perd.",
    `De la plus forte à la plus faible, une main est ${listed(EVERY_HAND, "ou")}. L’as est le ` +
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
};
