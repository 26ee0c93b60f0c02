import { valueOfCode, type Translation } from "../../authoring.ts";
import {
  counted,
  deckOption,
  listed,
  pluralOfValue,
  shortOf,
  tellDecks,
  theCard,
  typedMoves,
  typeset,
} from "../../fr.ts";
import type { HighCard } from "./types.ts";
import type { words } from "./words.ts";

export const french = typeset<Translation<HighCard, typeof words>>({
  title: "Carte la plus haute",
  summary: "On distribue deux mains, et celle qui a la carte la plus haute remporte la manche.",
  howToPlay: rulesOf("une main", "la dernière manche"),
  rulesInForce: ({ cards, rounds }) => rulesOf(counted(cards, "carte"), counted(rounds, "manche")),
  nameOfMove: () => "distribuer",
  options: {
    cards: { label: "Cartes", about: "Le nombre de cartes que chaque joueur reçoit par manche." },
    rounds: { label: "Manches", about: "Le nombre de manches à jouer." },
    deck: deckOption,
  },
  tell(happening, nameOf) {
    switch (happening.type) {
      case "decks":
        return tellDecks(happening);
      case "dealt": {
        const { round, cards, cardsLeft } = happening;
        return `Manche ${round} : chaque joueur reçoit ${counted(cards, "carte")}, et il en reste ${cardsLeft} dans le paquet.`;
      }
      case "hand": {
        const { seat, cards, lowest, highest } = happening;
        return `${nameOf(seat)} a en main ${listed(cards.map(shortOf))} : la plus basse ${shortOf(lowest)}, la plus haute ${shortOf(highest)}.`;
      }
      case "round-won":
        return `${nameOf(happening.seat)} remporte la manche avec ${theCard(happening.card)}.`;
      case "tie":
        return `Égalité : les deux plus hautes cartes sont des ${pluralOfValue(valueOfCode(happening.card))}.`;
    }
  },
  verdict({ winners: [winner] }, { wins }, nameOf) {
    const most = counted(Math.max(...wins), "manche");
    return winner === undefined
      ? `Partie nulle, à ${most} partout.`
      : `${nameOf(winner)} gagne la partie par ${most} à ${Math.min(...wins)}.`;
  },
  guide: [["distribuer", "Distribue la manche suivante."]],
  ...typedMoves({ deal: "distribuer" }),
});

function rulesOf(hand: string, rounds: string): string[] {
  return [
    `À chaque manche, les deux joueurs reçoivent chacun ${hand}, du dessus du paquet. La carte la plus haute remporte ` +
      "la manche. L’as est le plus fort, les couleurs ne comptent pas, et deux valeurs égales font égalité.",
    `Après ${rounds}, le joueur qui a remporté le plus de manches gagne la partie.`,
  ];
}
