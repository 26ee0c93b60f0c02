import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal";
import { LIMITS } from "@parlour/core";
import { Option } from "commander";
import { botList } from "../../runners/programs/command-line.ts";
import { newFile, wholeNumber } from "./values.ts";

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
    `${meaning} Takes a built-in name, the path of a module, a Python file or a saved strategy, or run:<command>.`,
  );
}

export function botsFlag(usual: string): Option {
  const kinds =
    "Built-in names, paths of modules, Python files or saved strategies, run:<command>, or a folder of bots.";
  return new Option("--bots <list>", `${kinds} ada=./one.py gives a label. Default: ${usual}.`).argParser(
    botList,
  );
}

export function htmlFlag(): Option {
  return new Option("--html <file>", "Writes the report as one page too, which needs no server.").argParser(
    newFile("html"),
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
