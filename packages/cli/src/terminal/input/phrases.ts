import { listed, phrasebook } from "@parlour/core";

/** The words that prompts take. The English ones always work too. The keys for yes, no and all are their initials. */
export const answerPhrases = phrasebook("answers", {
  yes: "yes",
  no: "no",
  all: "all",
  hint: "hint",
  undo: "undo",
  redo: "redo",
  save: "save",
  table: "table",
  help: "help",
  quit: "quit",
});

/** What any question may say. In every language, q quits and ? helps. */
export const terminalPhrases = phrasebook("terminal", {
  quitKey: "q: quit",
  helpKey: "?: help",
  key: (key: string, meaning: string) => `${key}: ${meaning}`,
  howToSelect: "↑ ↓ and Enter, or a number",
  typeWord: (words: readonly string[]) => `Type ${listed(words, "or")}:`,
  notText: "That answer is not valid text. Give it as UTF-8.",
  inputEnded: "The input ended before the game began.",
});
