import { LIMITS } from "@parlour/core";
import { number } from "@parlour/core/fr";
import type { sitePhrases, Subject } from "./phrases.ts";

type SitePhrases = ReturnType<typeof sitePhrases.in>;

const USUAL = new Map([
  ["deal", "Au hasard"],
  ["board", "Au hasard"],
  ["map", "Au hasard"],
  ["spoils", "Aucun"],
  ["stones", "4\u00A0% des cases"],
  ["name", "Explorateur"],
]);

export const site: SitePhrases = {
  language: "Langue",
  // The other defaults are numbers, in the text of their flags.
  usual: ({ flag }, english) => USUAL.get(flag) ?? english,
  unread: ({ label }, why) => `${label} : ${why}`,
  refused: (subject) => `${subject.label} : il faut ${needOf(subject)}.`,
};

/** The rules say only in English what is wrong with a value, so French says all that a right one needs. */
function needOf({ game, flag, min, max }: Subject): string {
  const whole = `un nombre entier de ${number(min ?? 0)} à ${number(max ?? 0)}`;
  switch (flag) {
    case "levels":
      return "beginner, intermediate ou advanced, une fois pour tous ou une fois par joueur, avec des / entre eux";
    case "stacks":
      return "un montant d’au moins un jeton pour tous, ou un par joueur, comme 200/150";
    case "blinds":
      return "la petite blinde puis la grosse, qui vaut au moins un jeton et au moins la petite, comme 1/2";
    case "antes":
      return "un montant pour tous, ou un par position, comme 0/2";
    case "deal":
      return `${game === "holdem" ? "deux cartes" : "des cartes"} pour chaque joueur, sans doublon, comme As Kd / 2c 3c`;
    case "board":
      return "cinq cartes au plus, qui ne soient pas dans la donne, comme Qs Jh 9d";
    case "spoils":
      return "une donne imposée, et des cartes qui n’y soient pas, comme Ts Th";
    case "piles":
    case "mines":
    case "obstacles":
    case "passages":
      return `${whole}, sans que les tas, les mines, les obstacles et les passages dépassent 100\u00A0% à eux tous`;
    case "map":
      return "de 2 à 26 lignes de même longueur, faites de cases comme . * o2 #3 >a1";
    case "stones":
      return `un plan, et ${whole}`;
    case "name":
      return `de 1 à ${LIMITS.nameCharacters} caractères`;
    case "names":
      return `au plus un nom par place, de ${LIMITS.nameCharacters} caractères au plus, avec des / entre eux`;
    case "seats":
      return "human ou le nom d’un robot pour chaque joueur, avec des / entre eux";
    case "seed":
      return `de 1 à ${LIMITS.seedCharacters} caractères`;
    case "speed":
      return "un nombre à partir de 0,01";
    default:
      return min === undefined ? "une autre valeur" : whole;
  }
}
