import { ParlourError } from "@parlour/core";
import { quoted } from "@parlour/core/internal/basics";
import { DataError, Quit } from "../failures/failures.ts";
import type { Input } from "./input.ts";
import type { Output } from "./output.ts";
import { wrap } from "./text.ts";

/** Where questions are asked and answered. */
export interface Console {
  readonly input: Input;
  readonly output: Output;
}

export class InputEnded extends DataError {}

/** What is wrong with an answer. The question is asked again. */
export class WrongAnswer extends Error {}

export function isQuit(answer: string): boolean {
  return /^q(uit)?$/i.test(answer.trim());
}

/** A trimmed answer. `q` and the end of the input leave by exception, from however deep they are asked. */
export function heard(answer: string | null): string {
  if (answer === null) throw new InputEnded("The input ended before the game began.");
  if (isQuit(answer)) throw new Quit();
  return answer.trim();
}

/** Asks until `read` accepts the answer, saying each time what was wrong. If it gives nothing, asks again. */
export async function ask<Answer>(
  { input, output }: Console,
  question: string,
  read: (answer: string) => Answer | undefined | Promise<Answer | undefined>,
  shortcuts?: Readonly<Record<string, string>>,
): Promise<Answer> {
  for (;;) {
    // The line editor would break a long question in mid-word.
    const lines = (output.isTerminal ? wrap(question, output.width - 1) : [question]).map((line) =>
      output.colours.cyan(line),
    );
    output.print(lines.slice(0, -1));
    const text = heard(await input.line(`${lines.at(-1) ?? ""} `, shortcuts));
    try {
      const answer = await read(text);
      if (answer !== undefined) return answer;
    } catch (error) {
      if (!(error instanceof ParlourError || error instanceof WrongAnswer)) throw error;
      output.say(error.message, output.colours.yellow);
    }
  }
}

export function askYesOrNo(console: Console, question: string): Promise<boolean> {
  return ask(console, `${question} (y/n)`, (answer) => {
    if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
    throw new WrongAnswer(`${answer === "" ? "That" : quoted(answer)} is not y or n.`);
  });
}
