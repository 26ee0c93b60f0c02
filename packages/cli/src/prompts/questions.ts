import { ParlourError } from "@parlour/core";
import { unaccented } from "@parlour/core/internal/language";
import { DataError, Quit } from "../failures/failures.ts";
import { spoken } from "../reader/language.ts";
import { answerIn } from "./answers.ts";
import type { Input, LineKeys, Shortcuts } from "./input.ts";
import type { Output } from "../terminal/output.ts";
import { terminalPhrases } from "./phrases.ts";
import { wrap } from "../terminal/text.ts";

/** Where questions are asked and answered. */
export interface Console {
  readonly input: Input;
  readonly output: Output;
}

export class InputEnded extends DataError {}

/** What is wrong with an answer. The question is asked again. */
export class WrongAnswer extends Error {}

/** The keys that answer at one press at every question of a game. */
export const COMMON_KEYS = { q: "quit", "?": "help" } as const;

export function isQuit(answer: string): boolean {
  return answer.trim().toLowerCase() === "q" || answerIn(answer) === "quit";
}

/** A trimmed answer. `q` and the end of the input leave by exception, from however deep they are asked. */
export function heard(answer: string | null): string {
  if (answer === null) throw new InputEnded(spoken(terminalPhrases).inputEnded);
  if (isQuit(answer)) throw new Quit();
  return answer.trim();
}

/** Runs `work`, and if that finds an answer wrong, says why. */
export async function explaining<Result>(
  { output }: Console,
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ParlourError || error instanceof WrongAnswer)) throw error;
    output.say(error.message, output.colours.yellow);
    return undefined;
  }
}

/** Asks until `read` accepts the answer, saying each time what was wrong. If it gives nothing, asks again. */
export async function ask<Answer>(
  console: Console,
  question: string,
  read: (answer: string) => Answer | undefined | Promise<Answer | undefined>,
  keys?: LineKeys,
): Promise<Answer> {
  const { input, output } = console;
  for (;;) {
    // The line editor would break a long question in mid-word.
    const lines = (output.isTerminal ? wrap(question, output.width - 1) : [question]).map((line) =>
      output.colours.cyan(line),
    );
    output.print(lines.slice(0, -1));
    const text = heard(await input.line(`${lines.at(-1) ?? ""} `, keys));
    const answer = await explaining(console, () => read(text));
    if (answer !== undefined) return answer;
  }
}

/** Waits for any key. The first letter of one of the `words` begins a line, so that a word isn't taken for so many keys. */
export async function askForKey(
  { input, output }: Console,
  prompt: string,
  words: readonly string[],
  shortcuts?: Shortcuts,
): Promise<{ answer: string; isWord: boolean }> {
  const key = heard(await input.key([prompt], { ...COMMON_KEYS, ...shortcuts }));
  const isLetter = input.hasKeys && key.length === 1;
  const begun = words.filter((word) => isLetter && unaccented(word).startsWith(unaccented(key)));
  if (begun.length === 0) return { answer: key, isWord: false };
  const line = await input.line(output.colours.dim(`${spoken(terminalPhrases).typeWord(begun)} `), {
    typed: key,
  });
  return { answer: heard(line), isWord: true };
}
