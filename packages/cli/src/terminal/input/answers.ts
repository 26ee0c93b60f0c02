import { ENGLISH, unaccented } from "@parlour/core/internal";
import { localised } from "../language.ts";
import { answerPhrases } from "./phrases.ts";

/** A word that prompts take, by its English. */
export type Answer = keyof ReturnType<typeof answerPhrases.in>;

const ANSWERS = Object.keys(answerPhrases.in(ENGLISH)) as Answer[];

/** The keys that answer at one press at every question of a game. */
export const COMMON_KEYS = { q: "quit", "?": "help" } as const;

export function isQuit(answer: string): boolean {
  return answer.trim().toLowerCase() === "q" || answerIn(answer) === "quit";
}

/** The answer that some text is, in the reader's language or else in English, whatever its case and accents. */
export function answerIn(text: string): Answer | undefined {
  const typed = unaccented(text.trim());
  return (
    ANSWERS.find((answer) => unaccented(wordFor(answer)) === typed) ??
    ANSWERS.find((answer) => answer === typed)
  );
}

/** The same among a few answers, for each of which its initial will do. */
export function answerOrInitialIn<Among extends Answer>(
  text: string,
  among: readonly Among[],
): Among | undefined {
  const typed = text.toLowerCase();
  return (
    among.find((answer) => answer === answerIn(text) || keyFor(answer) === typed) ??
    among.find((answer) => typed.length === 1 && answer.startsWith(typed))
  );
}

/** An answer in the reader's language. Any other text stays as it is. */
export function wordFor(text: string): string {
  const answer = ANSWERS.find((each) => each === text);
  return answer ? localised(answerPhrases)[answer] : text;
}

export function keyFor(answer: Answer): string {
  return wordFor(answer).charAt(0).toLowerCase();
}

/** The reader's words for some answers, and then the English ones. */
export function spellingsOf(answers: readonly Answer[]): string[] {
  return [...new Set([...answers.map(wordFor), ...answers])];
}
