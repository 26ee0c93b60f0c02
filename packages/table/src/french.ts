// For both frontends' French, which this is the common part of. Nothing that is loaded for English may import it.

import { botsFrench, type BotsBooks } from "@parlour/bots/internal/french";
import { coreFrench, de, type CoreBooks } from "@parlour/core/internal/french";
import type { BooksOf } from "@parlour/core/internal/language";
import type { tablePhrases } from "./clients/phrases.ts";
import { LEFT, OUT_OF_TIME } from "./online/forfeits.ts";
import type { refusalPhrases } from "./protocol/phrases.ts";

/** The books that a terminal and a page have in common. */
export type CommonBooks = CoreBooks & BotsBooks & BooksOf<typeof tablePhrases | typeof refusalPhrases>;

const NAMES = new Map([
  ["Player", "Joueur"],
  ["Computer", "Ordinateur"],
  ["Explorer", "Explorateur"],
  ["Thinker", "Penseur"],
  ["Perfect", "Parfait"],
  ["Tactical", "Tacticien"],
  ["Careful", "Prudent"],
  ["Beeline", "Fonceur"],
  ["High-first", "Costaud"],
  ["Low-first", "Modeste"],
  ["Shuffler", "Mélangeur"],
  ["Shark", "Requin"],
  ["Tight", "Serré"],
  ["Caller", "Suiveur"],
  ["Raiser", "Relanceur"],
]);
const STRENGTHS = { hardest: "le plus fort", hard: "difficile", easy: "facile", easiest: "le plus facile" };
const FORFEITS = new Map([
  [OUT_OF_TIME, "son temps est écoulé."],
  [LEFT, "sa place est vide."],
]);

export const commonFrench: CommonBooks = {
  ...coreFrench,
  ...botsFrench,
  table: {
    name: shown,
    bot: (name, strength) => `${name} (${STRENGTHS[strength]})`,
    passTo: (name) => `Passez l’écran à ${name}.`,
    toMove: (name) => `Au tour ${de(name)}.`,
    forfeits: (name, why) => `${name} perd par forfait : ${FORFEITS.get(why) ?? why}`,
    drawScores: "Une partie nulle rapporte un point à chacun.",
    hint: (move, reason) => `Conseil : ${move}. ${reason}`,
  },
  refusals: {
    stale: "La partie a avancé entre-temps.",
    notYourTurn: (name) => `C’est au tour ${de(shown(name))}.`,
    noUndo: "Ce jeu ne permet pas d’annuler : cela trahirait ses secrets.",
    nothingToUndo: "Il n’y a aucun coup à annuler.",
    nothingToRedo: "Il n’y a aucun coup à rétablir.",
    nothingToDecide: "Il n’y a rien à décider : tout est affaire de chance.",
    noAdviser: "Ce jeu n’a aucun robot pour vous conseiller.",
    onlyWatched: "On ne peut que regarder une partie enregistrée.",
    notBegun: "La partie commence quand toutes les places sont prises.",
    notOver: "La revanche doit attendre la fin de la partie.",
  },
};

function shown(stored: string): string {
  return stored.replace(/^\S+(?=( \d+)?$)/, (usual) => NAMES.get(usual) ?? usual);
}
