import { ParlourError } from "@parlour/core";
import { TIME_TO_LOOK_MS, unaccented } from "@parlour/core/internal";
import { DataError, Quit } from "../errors.ts";
import { localised } from "../language.ts";
import { COMMON_KEYS, isQuit } from "./answers.ts";
import type { Console } from "./console.ts";
import type { LineKeys, Shortcuts } from "./input.ts";
import { terminalPhrases } from "./phrases.ts";
import { wrap } from "../text.ts";

export class InputEnded extends DataError {}

/** What is wrong with an answer. The question is asked again. */
export class WrongAnswer extends Error {}

/** A trimmed answer. It throws `Quit` for `q`, and `InputEnded` at the end of the input. */
export function answerOrQuit(answer: string | null): string {
  if (answer === null) throw new InputEnded(localised(terminalPhrases).inputEnded);
  if (isQuit(answer)) throw new Quit();
  return answer.trim();
}

/** Runs `ask` again for as long as it finds its answer wrong, and says each time why. */
export async function askUntilValid<Answer>(
  { output }: Console,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ParlourError || error instanceof WrongAnswer)) throw error;
      output.say(error.message, output.colours.yellow);
    }
  }
}

/** Gives a person time to see what has just been shown. Until their keys have been still for that long, only `q` counts. */
export async function allowTimeToLook({ input }: Console, hasQuitKey = true): Promise<void> {
  answerOrQuit(await input.dropKeys(TIME_TO_LOOK_MS, (key) => hasQuitKey && isQuit(key)));
}

/** An answer that `isMove` never quits. */
export async function askForLine(
  { input, output }: Console,
  text: string,
  keys?: LineKeys,
  isMove?: (answer: string) => boolean,
): Promise<string> {
  // The line editor would break a long question in mid-word.
  const lines = (output.isTerminal ? wrap(text, output.width - 1) : [text]).map(output.colours.cyan);
  output.print(lines.slice(0, -1));
  const answer = await input.line(`${lines.at(-1) ?? ""} `, keys);
  return answer !== null && isMove?.(answer) ? answer.trim() : answerOrQuit(answer);
}

/** Waits for any key. The first letter of one of the `words` begins a line, so that a typed word doesn't count as several key presses. */
export async function askForKey(
  { input, output }: Console,
  prompt: string,
  words: readonly string[],
  shortcuts?: Shortcuts,
): Promise<{ answer: string; isWord: boolean }> {
  const keys = withoutInitialsOf(words, { ...COMMON_KEYS, ...shortcuts });
  const pressed = await input.key([prompt], keys);
  const key = pressed?.length === 1 && input.hasKeys && !("q" in keys) ? pressed : answerOrQuit(pressed);
  const isLetter = input.hasKeys && key.length === 1;
  const begun = words.filter((word) => isLetter && unaccented(word).startsWith(unaccented(key)));
  if (begun.length === 0) return { answer: key, isWord: false };
  const line = await input.line(output.colours.dim(`${localised(terminalPhrases).typeWord(begun)} `), {
    typed: key,
  });
  return { answer: answerOrQuit(line), isWord: true };
}

/** The shortcuts whose keys begin none of the `words`. */
export function withoutInitialsOf(words: readonly string[], shortcuts: Shortcuts): Shortcuts {
  const initials = words.map((word) => word.charAt(0).toLowerCase());
  return Object.fromEntries(Object.entries(shortcuts).filter(([key]) => !initials.includes(key)));
}
