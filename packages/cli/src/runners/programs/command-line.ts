const PREFIX = "run:";

/** Whether a word names a program: `run:<command>`, or a Python file. */
export function isProgram(word: string): boolean {
  return word.startsWith(PREFIX) || /\.py$/i.test(word);
}

/** The command in `run:<command>`. A Python file has none. */
export function commandIn(word: string): string | undefined {
  return word.startsWith(PREFIX) ? word.slice(PREFIX.length) : undefined;
}

/** Splits a list of bots at its commas, but not at those that a command has in quotes. */
export function botList(text: string): string[] {
  const items = `,${text}`.matchAll(/,(\s*(?:[^,=:/\\]+=)?run:(?:"[^"]*"|'[^']*'|[^,])*|[^,]*)/g);
  return [...items].map(([, item = ""]) => item.trim());
}
