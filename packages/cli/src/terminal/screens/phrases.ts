import { capitalised, counted, listed, phrasebook, type DeckOrder } from "@parlour/core/internal";

/** What several games' screens say. */
export const screenPhrases = phrasebook("screens", {
  /** One entry of a tally. The verb keeps a name such as "Player 2" apart from its number. */
  has: (name: string, count: number) => `${name} has ${count}`,
  deck: (order: DeckOrder) => `${capitalised(order)} deck, bottom card first:`,
});

export const dicePhrases = phrasebook("diceScreen", {
  wins: "wins",
  toGo: (counter: number) => `${counter} to go`,
});

export const highCardPhrases = phrasebook("highCardScreen", {
  tally: (tally: string) => `Rounds won: ${tally}.`,
  roundsWon: (count: number) => `${counted(count, "round")} won`,
});

export const ticTacToePhrases = phrasebook("ticTacToeScreen", {
  question: (name: string, mark: string) => `${name} (${mark}), which square (1 to 9, or a1 to c3)?`,
  tip: 'Two people play. To play the computer: "parlour play tic-tac-toe 1", or add "--bot perfect".',
});

export const warPhrases = phrasebook("warScreen", {
  question: (name: string) => `${name}, collect high, low or shuffled?`,
  tally: (tally: string, spoils: number) => `Cards: ${tally}.${spoils > 0 ? ` Spoils: ${spoils}.` : ""}`,
  spoils: (count: number) => `Spoils: ${counted(count, "card")}`,
  cards: (count: number) => counted(count, "card"),
  winsGame: "wins the game",
  winsBattle: "battle",
  spy: "spy!",
  atWar: "at war",
  out: "out",
});

export const explorationPhrases = phrasebook("explorationScreen", {
  /** The start and the exit have a letter each on the board. */
  startMark: "S",
  exitMark: "E",
  you: "you (@* on a mine)",
  start: "start",
  exit: "exit",
  trail: "your trail",
  scouted: "scouted, and empty",
  hidden: "hidden",
  stones: "stones (o+ over 9)",
  emptied: "emptied pile",
  mine: "mine (x disarmed)",
  obstacle: "obstacle (_ cleared)",
  passage: "passage",
  passages: (passages: readonly (readonly [from: string, to: string])[]) =>
    `Passages: ${listed(passages.map(([from, to]) => `${from} to ${to}`))}.`,
  inHand: (stones: number) => `${counted(stones, "stone")} in hand.`,
  walk: "walk",
  throw: "throw",
  direction: (direction: string) => direction,
  throwKey: "t",
  walkOrThrow: (name: string, throwKey: string) =>
    `${name}, walk (an arrow key, or a) or throw a stone (${throwKey})?`,
  whichWay: (name: string) => `${name}, which way (an arrow key, or a direction)?`,
  pipedQuestion: (name: string) => `${name}, walk (A) or throw a stone (P)?`,
  whichDirection: "Which direction (left, down-right…, or g d h b hg hd bg bd)?",
  noStone: "You have no stone to throw.",
  arrows: "arrow keys",
  arrowsGuide: "Walk, or with Shift, throw. Home, Page Up, End and Page Down are the diagonals.",
});
