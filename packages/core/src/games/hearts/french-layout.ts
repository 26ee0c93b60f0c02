import { counted, number, typeset } from "../../fr.ts";
import type { PassDirection } from "./passing.ts";

export const WAYS = { left: "à gauche", right: "à droite", across: "en face" };

export const heartsLayout = typeset({
  hand: (hand: number) => `Donne ${number(hand)}`,
  pass: (direction: PassDirection) => `Passez trois cartes ${WAYS[direction]}`,
  trick: (trick: number) => `Pli ${trick} sur 13`,
  handOver: "La donne est finie",
  gameOver: "La partie est finie",
  broken: (hand: string) => `${hand} · cœur est ouvert`,
  upTo: (points: number) => `Partie en ${counted(points, "point")}`,
  points: "Points",
  taken: "Donne",
  passedTo: (name: string) => `Passées à ${name}`,
  moon: "Chelem",
});
