import { counted, phrasebook } from "@parlour/core";

export const steppingPhrases = phrasebook("stepping", {
  move: (number: number) => `Move ${number}`,
  position: (move: number, of: number) => `Move ${move} of ${of}`,
  keys: (hasMarks: boolean, hasRounds: boolean) =>
    `← →: step · ↑ ↓: ${hasMarks ? "marks" : "ten"} · ${hasRounds ? "n, p: hands" : "Home, End"} · Enter: next game`,
  inGame: (number: number, line: string) => `Game ${number}. ${line}`,
  atMove: (number: number, mark: string) => `Move ${number}: ${mark}`,
  marks: (moves: readonly number[]) =>
    `The review marks ${counted(moves.length, "move")}: ${moves.join(", ")}.`,
  noCritic: (title: string) => `${title} has no bot but random, so its review can mark nothing.`,
});
