import { number, typeset } from "@parlour/core/fr";

const LEVELS = { beginner: "débutant", intermediate: "intermédiaire", advanced: "avancé" };

export const french = typeset({
  flip: "Retourner",
  "collect high-first": "Fortes",
  "collect low-first": "Faibles",
  "collect shuffled": "Mélangées",
  aim: "La plus forte l’emporte",
  title: "Bataille",
  battle: (battle: number, warRound: number) =>
    `Pli ${number(battle)}${warRound > 0 ? `, bataille ${warRound}` : ""}`,
  takesIt: (name: string) => `${name} l’emporte`,
  picksUp: (name: string) => `${name} ramasse`,
  war: "Bataille !",
  spy: "Un espion !",
  stalemate: "Impasse",
  exhausted: "Plus de cartes",
  winner: "Victoire",
  atWar: "Bataille",
  out: "Hors jeu",
  spyCard: "Espion",
  spoils: "Butin",
  level: (level: keyof typeof LEVELS) => LEVELS[level],
});
