import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { findBot as findInRoster } from "@parlour/bots/internal";
import { HUMAN, isOptionError, LIMITS, optionError, ParlourError, quoted, type Game } from "@parlour/core";
import { fileProblem } from "../files/bytes.ts";
import { findBot, isHuman, type OpenModule } from "../runners/find-bot.ts";
import { specifierOf } from "../runners/find-game.ts";
import { botsOf } from "../runners/game-parts.ts";
import { DataError } from "../terminal/errors.ts";
import type { Output } from "../terminal/output.ts";

const BOT_FILE = /\.(py|[cm]?[jt]s|json)$/i;
/** Hidden files, helpers whose names begin with "_", tests, types and a project's own settings. */
const NO_BOT = /^[._]|^test_|[._](test|spec)\.\w+$|\.d\.[cm]?ts$|^(package|package-lock|tsconfig)\.json$/i;
const LABELLED = /^([^=:/\\]+)=(.+)$/s;
/** As long as a program has. */
const SECONDS_TO_LOAD = 10;

/** A bot as `--bots` names it. */
export interface Entrant {
  /** A built-in name, a path or a program. */
  readonly source: string;
  /** Without one, it goes by its own name. */
  readonly label?: string;
  readonly isFromFolder?: boolean;
}

export interface Refusal {
  readonly bot: string;
  readonly source: string;
  readonly why: string;
}

/** Reads the labels in a list of bots, and puts each folder's bots in its place. */
export function entrantsIn(game: Game, words: readonly string[]): Entrant[] {
  return words.flatMap((word) => {
    const entrant = withLabel(word, "bots");
    const { source, label } = entrant;
    if (findInRoster(botsOf(game), source) || !isFolder(source)) return entrant;
    if (label !== undefined)
      throw optionError("bots", `${quoted(source)} is a folder, whose bots are labelled by their files.`);
    return botsInFolder(source);
  });
}

/** Reads `ada=./one.py`. A file whose name has "=" in it is still that file. */
export function withLabel(word: string, flag: string): Entrant {
  const [, label, source] = (LABELLED.exec(word) ?? []).map((part) => part.trim());
  if (!label || !source || existsSync(word)) return { source: word };
  const problem = problemWithLabel(label);
  if (problem) throw optionError(flag, problem);
  return { source, label };
}

/** Loads each bot, and gives its own name. One from a folder that doesn't load is set aside, and any other stops the command. */
export async function admit(
  game: Game,
  entrants: readonly Entrant[],
  settings: { readonly options: object; readonly moveTime?: number },
): Promise<{ admitted: (Entrant & { name: string })[]; refused: Refusal[] }> {
  const admitted: (Entrant & { name: string })[] = [];
  const refused: Refusal[] = [];
  for (const entrant of entrants) {
    const { source, label, isFromFolder } = entrant;
    try {
      const problem = label && problemWithLabel(label);
      if (problem) throw new DataError(problem);
      const openModule = isFromFolder ? openInTime : undefined;
      const { name } = await findBot(game, source, "bots", { ...settings, label, openModule });
      admitted.push({ ...entrant, name: label ?? name });
    } catch (error) {
      if (!isFromFolder || !(error instanceof DataError || error instanceof ParlourError)) throw error;
      refused.push({
        bot: label ?? source,
        source,
        why: isOptionError(error) ? error.problem : error.message,
      });
    }
  }
  return { admitted, refused };
}

export function tellRefusals(output: Output, refused: readonly Refusal[]): void {
  for (const { bot, why } of refused) output.say(`${bot} was refused. ${why}`, output.colours.yellow);
}

const openInTime: OpenModule = async (game, path) => {
  const { moduleBot } = await import("../runners/modules/module-bot.ts");
  return moduleBot({ bot: path, game: specifierOf(game) }, { secondsToLoad: SECONDS_TO_LOAD });
};

function problemWithLabel(label: string): string | undefined {
  if (isHuman(label)) return `A bot can't be labelled "${HUMAN}", which in a record means a person.`;
  if (label.trim() !== "" && Array.from(label).length <= LIMITS.nameCharacters) return undefined;
  return `A label has 1 to ${LIMITS.nameCharacters} characters, and ${quoted(label)} doesn't.`;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** In the order of their names, so that a seed gives the same games on any machine. */
function botsInFolder(folder: string): Entrant[] {
  let names: string[];
  try {
    names = readdirSync(folder).sort();
  } catch (error) {
    throw fileProblem(folder, error);
  }
  const files = names.filter(
    (name) => BOT_FILE.test(name) && !NO_BOT.test(name) && !isFolder(join(folder, name)),
  );
  if (files.length === 0)
    throw new DataError(
      `${folder} has no bots: no Python file, JavaScript or TypeScript module, or saved strategy.`,
    );
  const stems = files.map((file) => parse(file).name);
  return files.map((file) => {
    const { name } = parse(file);
    const label = stems.indexOf(name) === stems.lastIndexOf(name) ? name : file;
    // A path that began with "run:" would be a command, and one that began with "-" a flag of Python's.
    const path = join(folder, file);
    return { source: /^(run:|-)/.test(path) ? `./${path}` : path, label, isFromFolder: true };
  });
}
