import { at, type Translation } from "../../authoring.ts";
import { counted, listed, number, typedMoves, typeset } from "../../fr.ts";
import { usualRounds } from "./length.ts";
import type { Dice } from "./types.ts";
import type { words } from "./words.ts";

export const french = typeset<Translation<Dice, typeof words>>({
  title: "Dés",
  summary: "Faites mieux que votre adversaire, et amenez votre compteur à 0 avant le sien.",
  howToPlay: rulesOf(10, `${usualRounds(10)} manches`),
  rulesInForce: ({ counter }) => rulesOf(counter, counted(usualRounds(counter), "manche")),
  nameOfMove: () => "lancer",
  options: { counter: { label: "Compteur", about: "La valeur de départ des deux compteurs." } },
  tell(happening, nameOf) {
    switch (happening.type) {
      case "welcome":
        return `Bienvenue ! Les deux compteurs partent de ${happening.counter}, et le premier à 0 gagne.`;
      case "rolled": {
        const rolls = happening.dice.map((face, seat) => `${nameOf(seat)} fait ${String(face)}`);
        return `Manche ${number(happening.round)} : ${listed(rolls)}.`;
      }
      case "round-won":
        return `${nameOf(happening.seat)} remporte la manche.`;
      case "tie":
        return "Égalité.";
      case "counters":
        return `Compteurs : ${listed(happening.counters.map((counter, seat) => `${nameOf(seat)} est à ${counter}`))}.`;
    }
  },
  verdict: ({ winners }, { rounds }, nameOf) =>
    `${nameOf(at(winners, 0))} gagne la partie en atteignant 0 après ${counted(rounds, "manche")}.`,
  guide: [["lancer", "Les deux joueurs lancent leur dé."]],
  ...typedMoves({ roll: "lancer" }),
});

function rulesOf(counter: number, rounds: string): string[] {
  return [
    "Les deux joueurs ont chacun un dé et un compteur. À chaque manche, tous deux lancent leur dé : le compteur du " +
      "plus fort baisse de 1, et l’autre monte de 1. Une égalité ne change rien.",
    `Le premier compteur à 0 gagne. En partant de ${counter}, il faut environ ${rounds}.`,
  ];
}
