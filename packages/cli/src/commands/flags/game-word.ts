/** The flags that stand alone. Every other takes the next word as its value. */
const SWITCHES = ["--json", "--csv", "--help", "-h", "--"];

/** Other words that begin with a dash are values, as in `--seed -1` and `--file -`. */
export function isFlag(word: string): boolean {
  return word.startsWith("--") || word === "-h";
}

/** A game's flags must be known before the call is parsed, so its name is picked out of the words first. */
export function gameWordIn(words: readonly string[]): string | undefined {
  const [word, ...rest] = words;
  if (!word?.startsWith("-")) return word;
  const standsAlone = SWITCHES.includes(word) || word.includes("=") || isFlag(rest[0] ?? "");
  return gameWordIn(standsAlone ? rest : rest.slice(1));
}
