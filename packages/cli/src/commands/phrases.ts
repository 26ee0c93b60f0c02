import { counted, phrasebook } from "@parlour/core";

/** The menu, the list of games and a game's rules. A `call` is a line for the shell. */
export const menuPhrases = phrasebook("menu", {
  banner: (parlour: string) => `${parlour}: classic table games.`,
  whichGame: "Which game?",
  continue: (match: string) => `Continue ${match}`,
  continueKey: "c",
  earlier: "Earlier unfinished matches",
  earlierKey: "e",
  moreKept: (count: number) => `${counted(count, "more is", "more are")} kept.`,
  whichMatch: "Which match?",
  whoPlays: "Who plays?",
  people: (count: number) => counted(count, "person", "people"),
  nobody: "Nobody: watch the computer",
  againstWhom: "Against whom?",
  nextTime: (call: string) => `Next time, in one line: ${call}`,
  bots: (names: readonly string[]) => `Bots: ${names.join(", ")}`,
  whatNext: 'Try "parlour rules <game>" or "parlour play <game>".',
  moves: "Moves",
  options: "Options",
});
