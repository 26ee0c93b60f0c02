import { percent, shortOf, typeset } from "@parlour/core/fr";

const chances = (equity: number): string => `Environ ${percent(equity)} de chances de gagner`;
const beaten = (top: number): string => `${percent(top)} des mains sont meilleures que celle-ci`;

export const hints = typeset({
  held: (cards: readonly string[]) => `La main était ${cards.map(shortOf).join(" ")}.`,
  "unknown-cards": "Une main dont une carte est inconnue ne peut pas gagner à l’abattage.",
  rebuy: "Avec un nouveau tapis, vous pouvez encore gagner la partie.",
  open: (top: number) =>
    `Cette main fait partie des ${percent(top)} de mains les plus fortes, ce qui mérite une relance à cette position.`,
  "free-flop": (top: number) => `${beaten(top)}, et le flop est gratuit.`,
  "cheap-flop": (top: number) => `${beaten(top)}, mais le flop ne coûte pas cher.`,
  "weak-cards": (top: number) => `${beaten(top)} : c’est trop à cette position.`,
  value: (equity: number) => `${chances(equity)} : faites grossir le pot.`,
  trap: (equity: number) =>
    `${chances(equity)}. Faire parfois parole avec une bonne main pousse l’adversaire à miser.`,
  bluff: (equity: number) =>
    `${chances(equity)} : c’est un bluff, qui rapporte quand de meilleures mains se couchent.`,
  wait: (equity: number) => `${chances(equity)} : trop peu pour miser, et faire parole ne coûte rien.`,
  "priced-in": (equity: number, asked: number) =>
    `${chances(equity)}, et la cote du pot en demande ${percent(asked)}.`,
  "priced-out": (equity: number, asked: number) =>
    `${chances(equity)}, mais la cote du pot en demande ${percent(asked)}.`,
  "more-to-pay": (equity: number, asked: number) =>
    `${chances(equity)}, pour une cote de ${percent(asked)} : c’est trop juste avec les mises à venir.`,
});
