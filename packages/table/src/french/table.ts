import { de, listed } from "@parlour/core/fr";
import type { tablePhrases } from "../words/phrases.ts";

const NAMES = new Map([
  ["human", "Joueur"],
  ["guest", "Invité"],
  ["random", "Ordinateur"],
  ["mcts", "Penseur"],
]);
const STRENGTHS = { hardest: "le plus fort", hard: "difficile", easy: "facile", easiest: "le plus facile" };

export const table: ReturnType<typeof tablePhrases.in> = {
  name: (english, key, number) => (NAMES.has(key) ? [NAMES.get(key), number].join(" ").trim() : english),
  bot: (name, strength) => `${name} (${STRENGTHS[strength]})`,
  passTo: (name) => `Passez l’écran à ${name}.`,
  toMove: (name) => `Au tour ${de(name)}.`,
  choosing: (names) => `${listed(names)} ${names.length === 1 ? "fait son" : "font leur"} choix.`,
  team: (names) => listed(names),
  teamLoses: (names) => `${listed(names)} perdent ensemble.`,
  forfeits: (name, why) => `${name} perd par forfait : ${why}`,
  outOfTime: "son temps est écoulé.",
  left: "sa place est vide.",
  drawScores: "Une partie nulle rapporte un point à chacun.",
  hint: (move, reason) => `Conseil : ${move}. ${reason}`,
};
