import { counted, listed, typeset } from "@parlour/core/fr";
import type { english } from "./english.ts";

const DIRECTIONS = new Map([
  ["left", "gauche"],
  ["right", "droite"],
  ["up", "haut"],
  ["down", "bas"],
]);

const PLACES = new Map([
  ["start", "le départ"],
  ["exit", "la sortie"],
]);

export const french = typeset<typeof english>({
  startMark: "D",
  exitMark: "S",
  you: "vous (@* sur une mine)",
  start: "départ",
  exit: "sortie",
  trail: "votre trace",
  scouted: "repérée, et vide",
  hidden: "cachée",
  stones: "pierres (o+ dès 10)",
  emptied: "tas vidé",
  mine: "mine (x désamorcée)",
  obstacle: "obstacle (_ brisé)",
  passage: "passage",
  passages: (passages) =>
    `Passages : ${listed(passages.map(([from, to]) => `${from} vers ${PLACES.get(to) ?? to}`))}.`,
  inHand: (stones) => `${stones > 0 ? counted(stones, "pierre") : "Aucune pierre"} en poche.`,
  walk: "avancer",
  throw: "lancer",
  direction: (direction) =>
    direction
      .split("-")
      .map((part) => DIRECTIONS.get(part))
      .join(" "),
  throwKey: "p",
  // Here a is no shortcut, since it begins "aide" and "annuler".
  walkOrThrow: (name, throwKey) => `${name}, avancer (une flèche) ou lancer une pierre (${throwKey}) ?`,
  whichWay: (name) => `${name}, par où (une flèche, ou une direction) ?`,
  pipedQuestion: (name) => `${name}, avancer (A) ou lancer une pierre (P) ?`,
  whichDirection: "Dans quelle direction (gauche, bas droite…, ou g d h b hg hd bg bd) ?",
  noStone: "Vous n’avez aucune pierre à lancer.",
  arrows: "flèches",
  arrowsGuide: "Font avancer, ou lancer avec Maj. Début, Page préc., Fin et Page suiv. sont les diagonales.",
});
