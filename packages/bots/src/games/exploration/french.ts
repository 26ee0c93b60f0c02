import type { Exploration } from "@parlour/core";
import { atPlace, nameOfMove } from "@parlour/core/exploration";
import { counted, percent, quoted, typeset } from "@parlour/core/fr";
import type { Purpose } from "./purpose.ts";

function inOrderTo(purpose: Purpose): string {
  switch (purpose.aim) {
    case "exit":
      return "de sortir";
    case "stones":
      return `de ramasser ${counted(purpose.count, "pierre")}`;
    case "scout":
      return `de dévoiler jusqu’à ${counted(purpose.count, "case cachée", "cases cachées")}`;
    case "chip":
      return `d’entamer l’obstacle en ${purpose.square}`;
    case "gamble":
      return `de tenter ${purpose.square}, le meilleur pari qui reste, avec ${percent(purpose.risk)} de risque de mine`;
  }
}

export const hints = typeset({
  noWay: "Il ne reste aucune issue.",
  wayOut: "Le chemin de la sortie est sûr.",
  here: (purpose: Purpose) => `Cela permet ${inOrderTo(purpose)}.`,
  towards: (place: string, move: Exploration["move"] | null, purpose: Purpose) =>
    `Ce pas est sûr. Une fois ${atPlace(place)}, ${move ? `${quoted(nameOfMove(move))} permettra` : "il sera possible"} ${inOrderTo(purpose)}.`,
});
