import { phrasebook } from "@parlour/core/internal/language";

/** How a bot compares with the others of its game. */
export type Strength = "hardest" | "hard" | "easy" | "easiest";

export const tablePhrases = phrasebook("table", {
  /** Records hold the English for names that nobody chose, such as "Player 2". This gives any name as it is shown. */
  name: (stored: string) => stored,
  bot: (name: string, strength: Strength) => `${name} (${strength})`,
  passTo: (name: string) => `Pass to ${name}.`,
  toMove: (name: string) => `${name} to move.`,
  /** `why` is the record's own text. */
  forfeits: (name: string, why: string) => `${name} forfeits: ${why}`,
  drawScores: "A draw gives everyone a point.",
  hint: (move: string, reason: string) => `Hint: ${move}. ${reason}`,
});
