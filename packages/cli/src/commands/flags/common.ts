import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal";
import { LIMITS } from "@parlour/core";
import { Option } from "commander";
import { botList } from "../../runners/programs/command-line.ts";
import { wholeNumber } from "./values.ts";

// The flags that more than one command takes.

export function seedFlag(): Option {
  return new Option("--seed <text>", "The same seed gives the same cards and dice. Default: a new one.");
}

export function seatsFlag(meaning: string): Option {
  return new Option("--seats <list>", meaning).argParser(botList);
}

export function botFlag(meaning: string): Option {
  return new Option(
    "--bot <name>",
    `${meaning} Takes a built-in name, the path of a module or a Python file, or run:<command>.`,
  );
}

export function maxMovesFlag(): Option {
  const meaning = `Stops a game without people after this many decisions. Default: ${DEFAULT_MAX_MOVES}.`;
  return new Option("--max-moves <number>", meaning).argParser(wholeNumber("maxMoves", 1, LIMITS.moves));
}

export function ownGameFlag(): Option {
  return new Option(
    "--game <module>",
    "The module of a game of your own. A record never loads one by itself.",
  );
}

export function jsonFlag(lines: string): Option {
  return new Option("--json", `Prints ${lines}, and nothing else, on standard output.`);
}
