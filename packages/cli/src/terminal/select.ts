import { at } from "@parlour/core/internal/basics";
import { Quit } from "../failures/failures.ts";
import { isQuit, type Console } from "./questions.ts";
import { padEnd, widthOf } from "./text.ts";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly about?: string;
}

const STEPS = new Map([
  ["up", -1],
  ["k", -1],
  ["down", 1],
  ["j", 1],
  ["tab", 1],
]);

/** A list to choose from by arrow keys or number. It reads the game's own key queue, so nothing typed ahead is lost. */
export async function select<Value>(
  console: Console,
  question: string,
  choices: readonly Choice<Value>[],
): Promise<Value> {
  const { cyan, bold } = console.output.colours;
  let current = 0;
  for (;;) {
    const key = await console.input.key([cyan(question), ...drawChoices(console, choices, current)]);
    if (key === null || isQuit(key) || key === "escape") throw new Quit();
    const chosen = ["return", "enter", "space"].includes(key)
      ? at(choices, current)
      : choices[Number(key) - 1];
    if (chosen) {
      console.output.print([`${cyan(question)} ${bold(chosen.label)}`]);
      return chosen.value;
    }
    current = (current + (STEPS.get(key) ?? 0) + choices.length) % choices.length;
  }
}

function drawChoices({ output }: Console, choices: readonly Choice<unknown>[], current: number): string[] {
  const { bold, dim } = output.colours;
  const labelWidth = Math.max(...choices.map(({ label }) => widthOf(label)));
  const lines = choices.map(({ label }, index) => {
    const line = `${index + 1}  ${padEnd(label, labelWidth)}`;
    return index === current ? bold(`> ${line}`) : `  ${line}`;
  });
  return [...lines, "", at(choices, current).about ?? "", dim("↑ ↓ and Enter, or a number · q: quit")];
}
