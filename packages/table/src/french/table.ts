import { de } from "@parlour/core/internal/french";
import type { tablePhrases } from "../clients/phrases.ts";
import { LEFT, OUT_OF_TIME } from "../online/forfeits.ts";

const NAMES = new Map([
  ["Player", "Joueur"],
  ["Guest", "Invité"],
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

export const table: ReturnType<typeof tablePhrases.in> = {
  name: shown,
  bot: (name, strength) => `${name} (${STRENGTHS[strength]})`,
  passTo: (name) => `Passez l’écran à ${name}.`,
  toMove: (name) => `Au tour ${de(name)}.`,
  forfeits: (name, why) => `${name} perd par forfait : ${FORFEITS.get(why) ?? why}`,
  drawScores: "Une partie nulle rapporte un point à chacun.",
  hint: (move, reason) => `Conseil : ${move}. ${reason}`,
};

function shown(stored: string): string {
  return stored.replace(/^\S+(?=( \d+)?$)/, (usual) => NAMES.get(usual) ?? usual);
}
