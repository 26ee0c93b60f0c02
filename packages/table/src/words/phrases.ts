import { listed, phrasebook } from "@parlour/core";
import { FORFEITS } from "../protocol/forfeits.ts";

/** How a bot compares with the others of its game. */
export type Strength = "hardest" | "hard" | "easy" | "easiest";

export const tablePhrases = phrasebook("table", {
  /** A name that nobody chose, such as "Player 2", whose key is then "human" and whose number is 2. */
  name: (...[english]: [english: string, key: string, number?: number]): string => english,
  bot: (name: string, strength: Strength) => `${name} (${strength})`,
  passTo: (name: string) => `Pass to ${name}.`,
  toMove: (name: string) => `${name} to move.`,
  choosing: (names: readonly string[]) => `${listed(names)} ${names.length === 1 ? "is" : "are"} choosing.`,
  team: (names: readonly string[]) => listed(names),
  teamLoses: (names: readonly string[]) => `${listed(names)} lose together.`,
  /** `why` is one of the next two, or what a bot did wrong. */
  forfeits: (name: string, why: string) => `${name} forfeits: ${why}`,
  ...FORFEITS,
  drawScores: "A draw gives everyone a point.",
  hint: (move: string, reason: string) => `Hint: ${move}. ${reason}`,
});
