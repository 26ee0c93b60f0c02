import { listed, phrasebook, quoted, writeNumber } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";

/** How a match is told. */
export const storyPhrases = phrasebook("story", {
  seed: (seed: string) => `(seed ${seed})`,
  seedWas: (seed: string) => `The seed was ${seed}.`,
  goesOn: (title: string, move: number) => `${title} goes on after move ${move}.`,
  backTo: (move: number) => `Back to move ${move}.`,
  unfinished: (move: number) => `The game stands unfinished after move ${move}.`,
  game: (number: number) => `Game ${number}.`,
  score: (tally: string) => `Score: ${tally}.`,
  have: (partners: string, points: number) => `${partners} have ${writeNumber(points, ENGLISH)}`,
  inputEnded: (move: number) => `Standard input ended in mid-game, at move ${move}.`,
});

/** How people are asked. Moves, keys and the words of `answers` come as the reader would type them. */
export const promptPhrases = phrasebook("prompts", {
  yourMove: (name: string, offer: string) => `${name}, your move${offer}:`,
  offer: (moves: readonly string[]) => ` (${listed(moves, "or")})`,
  amounts: (move: string, min: number, max: number) => `${move} <${min} to ${max}>`,
  picks: (count: number, example: string) => `any ${count}, as in ${quoted(example)}`,
  picksFrom: (count: number, things: readonly string[], example: string) =>
    `${count} of ${things.join(" ")}, as in ${quoted(example)}`,
  choiceStands: "This choice will stand while the rest is played out.",
  pressKey: (move: string) => `Press any key to ${move}.`,
  pressKeyAndEnter: (move: string, others: readonly string[]) =>
    `Press any key and Enter to ${move} (${others.join(", ")}).`,
  playOut: "play it all out",
  always: (move: string) => `always ${move}`,
  curtain: "Press Enter when nobody else is looking.",
  playAgain: (yes: string, no: string) => `Play again? (${yes}/${no})`,
  notYesOrNo: (typed: string, yes: string, no: string) =>
    `${typed === "" ? "That" : quoted(typed)} is not ${yes} or ${no}.`,
  noAnswer: (help: string) => `Type a move, or "${help}" to see what there is.`,
  notAMove: (typed: string) => `${quoted(typed)} is not a move.`,
  didYouMean: (word: string) => `Did you mean "${word}"?`,
  file: "<file>",
  hint: "Suggests a move, and says why.",
  undo: "Takes back your last move.",
  redo: "Plays again what undo took back.",
  save: "Saves the match to a new file, now and after every move.",
  table: "Opens the table's menu: sitting out, the standings, the host's tools and more.",
  help: "Shows this. Also: ?.",
  quit: "Quits.",
});
