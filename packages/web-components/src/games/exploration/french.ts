import type { SquareView } from "@parlour/core";
import { agreeing, counted, typeset } from "@parlour/core/fr";
import { atPlace } from "@parlour/core/exploration";

const LIGHTS = {
  hidden: "case cachée",
  scouted: "case repérée",
  walked: "case visitée",
  revealed: "case dévoilée",
};

export const french = typeset({
  aim: "Trouvez la sortie",
  whereabouts: (name: string, place: string) => `${name}, ${atPlace(place)}`,
  escaped: "Enfin dehors !",
  blownUp: "Boum !",
  trapped: "Sans issue",
  resigned: "Abandon",
  inHand: (stones: number) => `${agreeing(stones, "pierre")} en poche`,
  resign: "Abandonner",
  confirmResigning: "Abandonner, et voir le plateau ?",
  giveUp: "Oui, abandonner",
  keepGoing: "Non, continuer",
  outOfReach: "Choisissez une case voisine, ou une case alignée avec la vôtre.",
  pointing: "Choisissez une case voisine pour avancer, ou une plus lointaine pour lancer.",
  keys: "Les touches autour de S font avancer ; avec Maj, elles lancent.",
  walk: "Aller",
  throw: "Lancer",
  legend: "Légende, avec le contenu du plateau au départ",
  mine: "Mines",
  obstacle: "Obstacles",
  pile: "Tas",
  passage: "Passages",
  disarmed: "Désamorcée",
  rubble: "Brisé",
  emptied: "Vidé",
  scouted: "Repérée",
  board: "Plateau",
  place: (name: string, row: number) =>
    ({ start: "départ", exit: "sortie", border: `bordure de la ligne ${row}` })[name] ?? name,
  light: (light: keyof typeof LIGHTS) => LIGHTS[light],
  here: "vous êtes ici",
  square(square: SquareView): string {
    switch (square.kind) {
      case "empty":
        return "vide";
      case "mine":
        return square.active ? "mine" : "mine désamorcée";
      case "obstacle":
        return square.resistance > 0 ? `obstacle de résistance ${square.resistance}` : "obstacle brisé";
      case "pile":
        return square.stones > 0 ? `tas de ${counted(square.stones, "pierre")}` : "tas vidé";
      case "passage":
        return `passage vers ${square.to}`;
    }
  },
});
