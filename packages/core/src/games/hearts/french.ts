import { at, type Translation } from "../../authoring.ts";
import {
  cardNamed,
  counted,
  de,
  listed,
  number,
  quoted,
  shortOf,
  suitOf,
  theCard,
  typeset,
  unaccented,
} from "../../fr.ts";
import { WAYS } from "./french-layout.ts";
import { objectionTo } from "./objection.ts";
import type { Hearts } from "./types.ts";
import type { words } from "./words.ts";

export const french = typeset<Translation<Hearts, typeof words>>({
  title: "Dame de pique",
  summary: "Quatre joueurs évitent les cœurs et la dame de pique, et le plus petit score l’emporte.",
  howToPlay: rulesOf(true, "100 points"),
  rulesInForce: ({ passing, points, hands }) =>
    rulesOf(passing === "rotate", counted(points, "point"), hands),
  nameOfMove(move) {
    const [word, ...cards] = move.split(" ");
    if (word === "deal") return "distribuer";
    return word === "pass" ? ["passer", ...cards.map(shortOf)].join(" ") : shortOf(move);
  },
  options: {
    points: { label: "Points", about: "La partie s’arrête quand un joueur atteint ce total." },
    hands: { label: "Donnes", about: "Le plus grand nombre de donnes à jouer." },
    passing: {
      label: "Échange",
      about: "Si l’on passe trois cartes avant une donne : à gauche, à droite, en face, puis pas du tout.",
      choices: { rotate: "Tournant", never: "Jamais" },
    },
    deal: {
      label: "Cartes",
      about: "Les cartes de chaque joueur à la première donne.",
      accepts: "13 cartes pour chacun des quatre joueurs, avec un / entre deux joueurs",
      defaultText: "au hasard",
    },
  },
  names: { dodger: "Renard" },
  question({ phase, direction, trick }, name) {
    if (phase === "passing" && direction) return `${name}, passez trois cartes ${WAYS[direction]}.`;
    return trick.length === 0 ? `${name}, à vous d’entamer.` : `${name}, jouez une carte.`;
  },
  refusal(view, move) {
    switch (objectionTo(view, move)) {
      case "no-pass":
        return "Ce n’est pas le moment de passer des cartes. Jouez-en une.";
      case "not-held":
        return `Vous n’avez pas ${theCard(move)}.`;
      case "lead-the-two":
        return "Le premier pli s’entame du deux de trèfle.";
      case "follow-suit":
        return `Il faut fournir à ${suitOf(at(view.trick, 0).card)}.`;
      case "no-points-yet":
        return "On ne joue ni cœur ni la dame de pique au premier pli.";
      case "hearts-unbroken":
        return "On n’entame pas à cœur avant qu’un cœur ou la dame de pique soit tombé.";
      case null:
        return undefined;
    }
  },
  tell(happening, nameOf) {
    switch (happening.type) {
      case "hand-begun": {
        const { hand, direction } = happening;
        return `Donne ${number(hand)} : ${direction ? `trois cartes passent ${WAYS[direction]}` : "chacun garde ses cartes"}.`;
      }
      case "passed":
        return `${nameOf(happening.seat)} passe trois cartes.`;
      case "received":
        return `${nameOf(happening.onlyFor)} reçoit ${listed(happening.cards.map(shortOf))} ${de(nameOf(happening.from))}.`;
      case "played":
        return `${nameOf(happening.seat)} ${happening.isLead ? "entame avec" : "joue"} ${shortOf(happening.card)}.`;
      case "hearts-broken":
        return "On peut maintenant entamer à cœur.";
      case "trick-taken": {
        const { seat, points } = happening;
        return `${nameOf(seat)} ramasse le pli${points > 0 ? `, et ${counted(points, "point")}` : ""}.`;
      }
      case "moon":
        return `${nameOf(happening.seat)} réussit le grand chelem !`;
      case "scored": {
        const { points, added } = happening;
        return `Points : ${points.map((total, seat) => `${nameOf(seat)} ${number(total)} (+${at(added, seat)})`).join(", ")}.`;
      }
    }
  },
  verdict({ winners }, { points }, nameOf) {
    const [names, fewest] = [listed(winners.map(nameOf)), counted(Math.min(...points), "point")];
    return winners.length === 1
      ? `${names} gagne, avec ${fewest}.`
      : `${names} se partagent la victoire, à ${fewest}.`;
  },
  guide: [
    ["Dp", "Joue une carte : sa valeur (2 à 10, V, D, R ou A), puis t, ca, co ou p pour sa couleur."],
    ["passer 3co 6co Dco", "Passe trois cartes, dans n’importe quel ordre."],
    ["distribuer", "Distribue la donne suivante."],
  ],
  moveNamed(typed) {
    const [word = "", ...others] = typed.split(/[ ,]+/);
    if (unaccented(typed) === "distribuer") return "deal";
    if (!["passer", "pass"].includes(unaccented(word))) return cardNamed(typed) ?? typed;
    return ["pass", ...others.map((card) => cardNamed(card) ?? card)].join(" ");
  },
  unknownMove: (typed) =>
    `${quoted(typed)} n’est pas un coup. Jouez une carte comme « Dp », ou passez-en trois comme « passer 3co 6co Dco ».`,
});

function rulesOf(hasPassing: boolean, limit: string, hands?: number): string[] {
  const passing =
    "Avant de jouer, chacun passe trois cartes : à gauche à la première donne, à droite à la deuxième, en face à la " +
    "troisième, et aucune à la quatrième. Puis le cycle recommence.";
  return [
    "Quatre joueurs reçoivent 13 cartes chacun, et cherchent à ne pas prendre de points. Chaque cœur vaut un point, et la " +
      "dame de pique en vaut 13.",
    ...(hasPassing ? [passing] : []),
    "Le joueur qui a le deux de trèfle l’entame. Chacun à son tour doit fournir la couleur demandée, et sinon joue la " +
      "carte de son choix. La plus forte carte de la couleur demandée ramasse le pli, et entame le suivant. L’as est le plus fort.",
    "On ne joue aucun point au premier pli, et on n’entame pas à cœur avant qu’un cœur ou la dame de pique soit tombé. " +
      "Un joueur qui n’a rien d’autre échappe à ces deux règles.",
    "Qui ramasse les 26 points réussit le grand chelem : il ne marque rien, et les autres marquent 26 points chacun.",
    `La partie s’arrête quand un joueur atteint ${limit} et qu’un seul a le plus petit score, ou après ` +
      `${hands === undefined ? "la dernière donne" : counted(hands, "donne")}. Le plus petit score l’emporte.`,
  ];
}
