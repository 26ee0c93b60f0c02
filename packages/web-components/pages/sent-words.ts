import type { Language, Words } from "@parlour/core";
import { Narration, type BegunState, type StateText } from "@parlour/table/internal";
import { inReadersLanguage, wordsOf, type OfferedGame } from "./game-words.ts";

/** What the server has said of a state, in the reader's language if it has that. */
export function textIn({ text, translatedText }: BegunState): StateText {
  if (!text) throw new Error("The server sent no words for a game that this page doesn't have.");
  return inReadersLanguage(text, translatedText);
}

/** Tells a state without its game's code. The game's own words are the server's, and each sentence stands for a happening. */
export function sentNarration(offered: OfferedGame, state: BegunState, language: Language): Narration {
  const { news, verdictOrQuestion, rules, moveNames, teams } = textIn(state);
  const happenings = news.map((sentence) => ({ type: "told", sentence }));
  const words = {
    ...wordsOf(offered),
    howToPlay: rules,
    tell: ({ sentence }: (typeof happenings)[number]) => sentence,
    verdict: () => verdictOrQuestion ?? "",
    question: () => verdictOrQuestion ?? undefined,
    nameOfMove: (move: string) => new Map(moveNames).get(move) ?? move,
  };
  const game = {
    id: "",
    words: words as unknown as Words,
    rules: { teams: () => teams, options: { all: offered.options } },
  };
  const lastMove = state.lastMove && { ...state.lastMove, happenings };
  return new Narration(game, { ...state, opening: [], news: happenings, lastMove }, language);
}
