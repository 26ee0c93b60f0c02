import type { numberPhrases } from "../language/numbers.ts";
import { number, quoted } from "./grammar.ts";

export const numbers: ReturnType<typeof numberPhrases.in> = {
  groupMark: "\u202F",
  decimalMark: ",",
  missing: "Il manque un nombre.",
  notANumber: (typed, hasDecimals) =>
    `${quoted(typed)} n’est pas un nombre ${hasDecimals ? `écrit comme ${number(1000)} ou 1,50` : `entier écrit comme 25 ou ${number(1000)}`}.`,
  notWhole: (typed) => `${quoted(typed)} a des décimales, or il faut un nombre entier.`,
  tooFine: (typed, step) => `${quoted(typed)} a trop de décimales : on compte par pas de ${number(step)}.`,
  tooLong: (typed) => `${quoted(typed)} a trop de chiffres.`,
  outOfRange: (typed, isTooMuch, min, max) =>
    `${quoted(typed)}, c’est ${isTooMuch ? "trop" : "trop peu"} : il faut ${
      min === max ? number(min) : `de ${number(min)} à ${number(max)}`
    }.`,
  amounts: (mayBeZero) => `un montant${mayBeZero ? "" : " non nul"}, ou plusieurs séparés par des /`,
  commaInList: (typed) => `${quoted(typed)} a une virgule mal placée. Une liste se sépare par des /.`,
};
