import { counted, listed, phrasebook } from "@parlour/core";

/** A `problem` is a file's name and what is wrong with it, and a `call` is a line for the shell. */
export const savingPhrases = phrasebook("saving", {
  nameFile: (save: string) => `Name a file, as in "${save} evening.json".`,
  keptByServer: "This match is kept by its server, not here.",
  savedTo: (path: string) => `Saved to ${path}. Each move will be saved there too.`,
  cantSave: (problem: string) => `Can't save to ${problem}`,
  triesAgain: (problem: string) => `Can't save to ${problem} The game goes on, and each move tries again.`,
  savedAtLast: (path: string) => `Saved to ${path}, with every move.`,
  savedBeside: (path: string, beside: string) =>
    `Something else has changed ${path}, so this game is now saved to ${beside}.`,
  copyThis: "The game could not be saved. To keep it, copy this into a file:",
  cantKeep: (problem: string, save: string) =>
    `This match can't be kept: ${problem} Type "${save} <file>" to save it.`,
  isSaved: (call: string) => `The match is saved. To go on: ${call}`,
  isKept: (call: string) => `The match is kept. To go on: ${call}`,
  toReview: "To review this match:",
  noneKept: 'No unfinished match is kept. Name a save, as in "parlour resume evening.json".',
  match: (title: string, game: number, moves: number) =>
    `${title}, ${game > 1 ? `game ${game}, ` : ""}after ${counted(moves, "move")}`,
  lastPlayed: (names: readonly string[], when: Date) =>
    `${listed(names)} last played on ${when.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}.`,
});
