import { typeset } from "@parlour/core/fr";

export const french = typeset({
  aim: "L’as est le plus fort",
  title: "Carte la plus haute",
  round: (round: number, of: number) => `Manche ${round} sur ${of}`,
  tie: "Égalité",
  takesIt: (name: string) => `${name} l’emporte`,
  high: "Haute",
  low: "Basse",
  roundsWon: (count: number) => `manches gagnées : ${count}`,
});
