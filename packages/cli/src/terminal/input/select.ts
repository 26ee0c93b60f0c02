import { at } from "@parlour/core";
import { Quit } from "../errors.ts";
import { localised } from "../language.ts";
import { terminalPhrases } from "./phrases.ts";
import { isQuit } from "./answers.ts";
import type { Console } from "./console.ts";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly about?: string;
  /** A letter in place of a number, for a choice that comes and goes, so that the others keep theirs. */
  readonly key?: string;
}

const STEPS = new Map([
  ["up", -1],
  ["k", -1],
  ["down", 1],
  ["j", 1],
  ["tab", 1],
]);
const MOST_NUMBERS = 9;
/** For the question, and what stands under the list. */
const OTHER_ROWS = 8;

/**
 * A list to choose from by arrow keys or number. It reads the game's own key queue, so nothing typed ahead is lost.
 * Escape quits, unless it is given a value. A list that `mayBeWithdrawn` gives that value then too.
 */
export async function select<Value>(
  console: Console,
  question: string,
  choices: readonly Choice<Value>[],
  { onEscape, mayBeWithdrawn = false }: { onEscape?: Value; mayBeWithdrawn?: boolean } = {},
): Promise<Value> {
  const { cyan, bold } = console.output.colours;
  let number = 0;
  const keyed = choices.map((choice) => ({
    ...choice,
    key: choice.key ?? (++number <= MOST_NUMBERS ? String(number) : " "),
  }));
  let current = 0;
  for (;;) {
    const key = await console.input.key([cyan(question), ...drawChoices(console, keyed, current)]);
    if (key === "escape" && onEscape !== undefined) return onEscape;
    if (key === null && onEscape !== undefined && mayBeWithdrawn) return onEscape;
    if (key === null || isQuit(key) || key === "escape") throw new Quit();
    const chosen = ["enter", "space"].includes(key)
      ? at(keyed, current)
      : keyed.find((choice) => choice.key === key.toLowerCase());
    if (chosen) {
      console.output.print([`${cyan(question)} ${bold(chosen.label)}`]);
      return chosen.value;
    }
    current = (current + (STEPS.get(key) ?? 0) + choices.length) % choices.length;
  }
}

/** A list that is longer than the window scrolls. */
function drawChoices({ output }: Console, choices: readonly Choice<unknown>[], current: number): string[] {
  const { bold, dim } = output.colours;
  const say = localised(terminalPhrases);
  const lines = choices.map(({ key = "", label }, index) =>
    index === current ? bold(`> ${key}  ${label}`) : `  ${key}  ${label}`,
  );
  const room = Math.max(1, output.height - OTHER_ROWS);
  const first = Math.max(0, current - room + 1);
  return [
    ...lines.slice(first, first + room),
    first + room < lines.length ? dim("     …") : "",
    at(choices, current).about ?? "",
    dim(`${say.howToSelect} · ${say.quitKey}`),
  ];
}
