import type { NameOf, Outcome, Translation } from "../../authoring.ts";
import { counted, quoted, typeset, unaccented } from "../../fr.ts";
import type { Percentages } from "./board/categories.ts";
import type { DirectionName } from "./pieces/direction.ts";
import type { Landing } from "./pieces/stone.ts";
import type { Exploration, ExplorationHappening, Sighting } from "./types.ts";
import type { words } from "./words.ts";

const DIRECTIONS: Record<DirectionName, string> = {
  left: "à gauche",
  right: "à droite",
  up: "en haut",
  down: "en bas",
  "up-left": "en haut à gauche",
  "up-right": "en haut à droite",
  "down-left": "en bas à gauche",
  "down-right": "en bas à droite",
};

/** The words of an explorer's move that say something, in the notation. */
const MEANINGS = new Map([
  ["avancer", "walk"],
  ["lancer", "throw"],
  ["pierre", "throw"],
  ["abandonner", "resign"],
  ["gauche", "left"],
  ["droite", "right"],
  ["haut", "up"],
  ["bas", "down"],
]);

const PERCENTAGE =
  "un nombre entier de 0 à 100, sans que les tas, les mines, les obstacles et les passages dépassent 100\u00A0% à eux tous";

export const french = typeset<Translation<Exploration, typeof words>>({
  names: { explorer: "Explorateur", careful: "Prudent", beeline: "Fonceur" },
  title: "Exploration",
  summary:
    "Traversez un plateau miné dont les cases sont cachées, en lançant des pierres pour sonder le terrain.",
  howToPlay: rulesOf({}),
  rulesInForce: rulesOf,
  question: ({ stones }) =>
    stones > 0 ? "Voulez-vous avancer, ou lancer une pierre ?" : "Dans quelle direction avancez-vous ?",
  nameOfMove,
  refusal: () => "Il ne reste aucune pierre à lancer.",
  options: {
    piles: { label: "Tas (%)", about: "Le pourcentage de cases avec un tas de pierres.", needs: PERCENTAGE },
    mines: { label: "Mines (%)", about: "Le pourcentage de cases avec une mine.", needs: PERCENTAGE },
    obstacles: {
      label: "Obstacles (%)",
      about: "Le pourcentage de cases avec un obstacle.",
      needs: PERCENTAGE,
    },
    passages: { label: "Passages (%)", about: "Le pourcentage de cases avec un passage.", needs: PERCENTAGE },
    rows: { label: "Lignes", about: "Le nombre de lignes du plateau." },
    columns: { label: "Colonnes", about: "Le nombre de colonnes du plateau." },
    name: { label: "Nom", about: "Le nom du joueur." },
    map: {
      label: "Plan",
      about: "Un plateau de votre cru, qui fixe la taille et les pourcentages.",
      accepts: "des lignes de cases, comme « . * o2 #3 >a1 »",
      defaultText: "au hasard",
      needs: "de 2 à 26 lignes de même longueur, faites de cases comme . * o2 #3 >a1",
    },
    stones: {
      label: "Pierres",
      about: "Avec un plan, le nombre de pierres en poche au départ.",
      defaultText: "4\u00A0% des cases, et au moins 1",
      needs: "un plan, et un nombre entier de 0 à 999",
    },
  },
  tell,
  verdict,
  guide: [
    ["avancer <direction>", "Fait un pas. Ou bien : a <direction>, ou la direction seule."],
    ["lancer <direction>", "Lance une pierre. Ou bien : p <direction>."],
    ["abandonner", "Met fin à la partie, et dévoile le plateau."],
    [
      "<direction>",
      "gauche, droite, haut, bas, haut gauche, haut droite, bas gauche ou bas droite. En abrégé : g d h b hg hd bg bd.",
    ],
  ],
  moveNamed(typed) {
    // "a" at the start is the notation's own short form of "avancer".
    const said = unaccented(typed.replace(/^à /, "")).replace(
      /(?<=[ -])(a|une pierre)\b|\b(en|vers l[ea])\b/g,
      "",
    );
    const parts = said.split(/[ -]+/).filter(Boolean);
    return parts.some((part) => MEANINGS.has(part))
      ? parts.map((part) => MEANINGS.get(part) ?? part).join(" ")
      : typed;
  },
  unknownMove: () =>
    `Tapez avancer ou lancer, puis une direction, comme dans ${quoted("lancer bas droite")}.`,
});

export function nameOfMove(move: Exploration["move"]): string {
  const [verb, direction] = move.split(" ") as [string, DirectionName?];
  return direction ? `${verb === "walk" ? "avancer" : "lancer"} ${DIRECTIONS[direction]}` : "abandonner";
}

/** "en c4", "au départ", "à la sortie". */
export function atPlace(place: string): string {
  return { start: "au départ", exit: "à la sortie", border: "sur la bordure" }[place] ?? `en ${place}`;
}

function rulesOf({ mines, obstacles, piles, passages }: object & Partial<Percentages>): string[] {
  const squares = [
    mines !== 0 && "Une mine active met fin à la partie, et une pierre la désamorce.",
    obstacles !== 0 &&
      "Un obstacle barre la route tant qu’il lui reste de la résistance, et chaque pierre en retire 1.",
    piles !== 0 && "Un tas vous donne ses pierres, et garde celles qui l’atteignent.",
    passages !== 0 && "Un passage vous emmène ailleurs sur le plateau, vous ou votre pierre.",
  ];
  return [
    "Traversez le plateau caché, du départ, en haut à gauche, jusqu’à la sortie, en bas à droite. À chaque tour, " +
      "avancez d’une case ou lancez une pierre, dans l’une des huit directions.",
    "Une pierre file tout droit et dévoile chaque case qu’elle survole, jusqu’à heurter quelque chose ou quitter le plateau.",
    squares.filter(Boolean).join(" "),
    "S’il ne vous reste ni pierre ni case utile à atteindre, vous êtes dans l’impasse, et la partie est perdue.",
  ].filter(Boolean);
}

function tell(happening: ExplorationHappening, nameOf: NameOf): string {
  const name = nameOf(0);
  switch (happening.type) {
    case "set-out": {
      const { rows, columns, stones } = happening;
      return `${name} part à travers ${rows} lignes et ${columns} colonnes, avec ${counted(stones, "pierre")}.`;
    }
    case "blocked":
      return `${name} ne peut pas aller ${DIRECTIONS[happening.direction]} : ${blocker(happening)} barre la route.`;
    case "stepped":
      return `${name} fait un pas ${towards(happening.direction)} ${arrival(happening)}.`;
    case "thrown":
      return `${name} lance une pierre ${towards(happening.direction)}.`;
    case "stone-passed":
      return `Elle entre dans un passage en ${happening.from}, et ressort ${atPlace(happening.to)}.`;
    case "stone-landed":
      return `Elle ${landed(happening.landing, happening)}.`;
  }
}

/** "vers le haut", "vers la gauche", "en bas à droite". */
function towards(direction: DirectionName): string {
  return DIRECTIONS[direction].replace(/^en (\w+)$/, "vers le $1").replace(/^à/, "vers la");
}

function blocker({ place, square }: Sighting): string {
  return square.kind === "obstacle"
    ? `en ${place}, un obstacle de résistance ${square.resistance}`
    : "la bordure";
}

function arrival({ place, square }: Sighting): string {
  switch (square.kind) {
    case "pile":
      return square.stones > 0
        ? `et ramasse ${counted(square.stones, "pierre")} en ${place}`
        : `et arrive en ${place}`;
    case "mine":
      return `et marche sur ${square.active ? "une mine" : "la mine désamorcée"} en ${place}`;
    case "passage":
      return `et entre dans un passage en ${place}, qui débouche ${atPlace(square.to)}`;
    default:
      return `et arrive ${atPlace(place)}`;
  }
}

function landed(landing: Landing, { place, square }: Sighting): string {
  switch (square.kind) {
    case "mine":
      return `désamorce une mine en ${place}`;
    case "pile":
      return `rejoint un tas en ${place}, qui compte maintenant ${counted(square.stones, "pierre")}`;
    case "obstacle":
      return square.resistance > 0
        ? `heurte un obstacle en ${place}, dont la résistance tombe à ${square.resistance}`
        : `brise un obstacle en ${place}`;
    default:
      return landing === "looped"
        ? `revient au passage en ${place}, et se perd`
        : "quitte le plateau, et se perd";
  }
}

function verdict({ reason }: Outcome, { position, stones }: Exploration["view"], nameOf: NameOf): string {
  const name = nameOf(0);
  if (reason === "exit")
    return `${name} atteint la sortie et gagne, avec ${counted(stones, "pierre")} en poche.`;
  if (reason === "mine") return `Boum ! ${name} fait sauter la mine en ${position}, et perd.`;
  if (reason === "trapped") return `${name} n’a plus ni pierre ni issue, et perd.`;
  return `${name} abandonne.`;
}
