import { counted, listed, phrasebook, quoted } from "@parlour/core";

/** What surrounds every game. */
export const framePhrases = phrasebook("frame", {
  hint: "Hint",
  undo: "Undo",
  playOut: "Play out",
  pause: "Pause",
  newGame: "New game",
  playAgain: "Play again",
  rules: "Rules",
  score: "Score",
  /** Between a name and its points. */
  colon: ":",
  download: "Download",
  open: "Open",
  earlier: "Earlier matches",
  match: (names: readonly string[], games: number) => `${listed(names)}, ${counted(games, "game")}`,
  unreadableMatch: "A match that can't be read",
  remove: "Remove",
  removed: "That match was removed.",
  onlyLatest: (count: number) => `The latest ${count} are kept.`,
  opponent: "Opponent",
  person: "Another person",
  /** The rules say only in English what the `problem` is, so another language says what a right value `needs`. */
  refused: (...[label, problem]: [label: string, problem: string, needs: string]) => `${label}: ${problem}`,
  amount: (min: number, max: number) => `Amount, from ${min} to ${max}`,
  pick: (count: number) => `Pick ${count}`,
  /** The button that ends a pick. */
  picked: (move: string, picked: number, count: number) => `${move} (${picked} of ${count})`,
  gameOver: "Game over",
  draw: "A draw",
  wins: (name: string) => `${name} wins!`,
  sharedWin: "A shared win",
  passTo: (name: string) => `Pass to ${name}`,
  ready: "I'm ready, and nobody is looking",
  began: "That began a new game.",
  goBack: "Go back",
  standIn: (absent: string, bot: string) =>
    `This page has no bot ${quoted(absent)}, so ${quoted(bot)} plays in its place.`,
  nothingToUndo: "There is no move to take back.",
  nothingToDecide: "There is nothing to decide.",
  alreadyOver: "This game is over. Play again begins the next.",
  tooSoon: "The table had only just changed, so that press wasn't played.",
  tooQuick: "That was taken for a double click or a held key, so it was played only once.",
  sending: (move: string) => `Sending ${quoted(move)}…`,
  theirTurn: (name: string) => `It is ${name}'s turn.`,
});

export type FramePhrases = ReturnType<typeof framePhrases.in>;
