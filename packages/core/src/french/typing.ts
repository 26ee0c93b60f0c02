// How moves are typed in French, and hold'em's table in text. Only a terminal has a use for them.

import type { Typing } from "../engine/definition/wording.ts";
import { unaccented } from "../language/unaccented.ts";
import { holdemPicture } from "./games/holdem.ts";
import { WAR_MOVES } from "./games/war.ts";
import { listed, quoted } from "./grammar.ts";
import { games } from "./index.ts";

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

const BETS: readonly (readonly [french: RegExp, notation: string])[] = [
  [/^(parole|checker|p)$/, "check"],
  [/^(suivre|voir|s|v)$/, "call"],
  [/^((se )?coucher|passer)$/, "fold"],
  [/^(distribuer|donner)$/, "deal"],
  [/^(faire )?tapis$/, "all in"],
  [/^(relancer?|miser?)( a)?(?![a-z])/, "raise"],
];

interface Pictured {
  readonly holdem: { readonly picture: typeof holdemPicture };
}

const typing = {
  dice: {
    guide: [["lancer", "Les deux joueurs lancent leur dé."]],
    ...movesNamed({ roll: "lancer" }),
  },
  "high-card": {
    guide: [["distribuer", "Distribue la manche suivante."]],
    ...movesNamed({ deal: "distribuer" }),
  },
  poker: {
    guide: [["distribuer", "Distribue la main suivante."]],
    ...movesNamed({ deal: "distribuer" }),
  },
  war: {
    guide: [
      ["retourner", "Chaque joueur en lice pose ses cartes suivantes."],
      ["fortes", "Si le ramassage est au choix : les plus fortes des cartes gagnées sortiront d’abord."],
      ["faibles", "Les plus faibles sortiront d’abord."],
      ["mélangées", "Les cartes gagnées sont mélangées."],
    ],
    ...movesNamed(WAR_MOVES),
  },
  "tic-tac-toe": {
    guide: [
      ["a1 à c3", "Marque une case. La lettre donne la colonne, et le chiffre la ligne en partant du haut."],
      ["1 à 9", "Les mêmes cases dans l’ordre de lecture : 1 pour a1, 3 pour c1 et 9 pour c3."],
    ],
    moveNamed: (typed) => typed,
    unknownMove: (typed) => `La case ${quoted(typed)} n’existe pas. Choisissez de a1 à c3, ou de 1 à 9.`,
  },
  exploration: {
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
  },
  holdem: {
    guide: [
      ["distribuer", "Commence la main suivante."],
      ["parole", "Reste dans le coup quand il n’y a rien à payer. Ou bien : p, x."],
      ["suivre", "Paie ce qui est dû, ou tout ce qu’il vous reste si c’est moins. Ou bien : voir, v, s."],
      ["se coucher", "Abandonne la main. Ou bien : passer, f."],
      ["relancer 12", "Porte votre total à 12 pour ce tour d’enchères. Ou bien : miser 12, r 12."],
      ["tapis", "Relance avec tous vos jetons, ou suit si aucune relance n’est permise."],
    ],
    moveNamed(typed) {
      const said = unaccented(typed).replace(/(?<=\d)\s(?=\d{3})/g, "");
      const spelling = BETS.find(([french]) => french.test(said));
      return spelling ? said.replace(...spelling) : typed;
    },
    unknownMove: (typed) =>
      /^(raise|bet|r)(?![a-z])/.test(typed)
        ? `Il faut un nombre entier de jetons, comme dans ${quoted("relancer 12")}.`
        : unknownMove(typed, ["parole", "suivre", "se coucher", "relancer 12", "tapis", "distribuer"]),
    picture: holdemPicture,
  },
} satisfies Record<keyof typeof games, Typing> & Pictured;

export type TypedGameBooks = { readonly [Id in keyof typeof games]: (typeof games)[Id] & Typing } & Pictured;

const ids = Object.keys(games) as (keyof typeof games)[];

/** The games' books, with how their moves are typed. */
export const typedGamesFrench = Object.fromEntries(
  ids.map((id) => [id, { ...games[id], ...typing[id] }]),
) as unknown as TypedGameBooks;

function unknownMove(typed: string, names: readonly string[]): string {
  return `${quoted(typed)} n’est pas un coup. Tapez ${listed(names.map(quoted), "ou")}.`;
}

/** For a game with a few fixed moves, given the French for each. */
function movesNamed(names: Record<string, string>): Omit<Typing, "guide"> {
  const pairs = Object.entries(names);
  return {
    moveNamed: (typed) => pairs.find(([, name]) => unaccented(name) === unaccented(typed))?.[0] ?? typed,
    unknownMove: (typed) => unknownMove(typed, Object.values(names)),
  };
}
