import type { Strategy } from "@parlour/bots";
import { checkStrategy } from "@parlour/bots/internal";
import type { Game } from "@parlour/core";
import { withLocation } from "../../terminal/errors.ts";
import { isHurried, needTimeToClose } from "../threads/closing.ts";
import { onShutdown, waitBeforeExit } from "../../terminal/shutdown.ts";
import { stderr } from "../../terminal/output.ts";
import { commandIn } from "./command-line.ts";
import { TIME_TO_FINISH, type TimeLimit } from "./conversation.ts";
import { startProgram, type Hosting, type ProgramSettings, type StartedProgram } from "./program-bot.ts";
import { pythonCommand } from "./python.ts";

const HURRIED_CLOSING: TimeLimit = {
  milliseconds: 250,
  why: "It was killed before it had finished, since the command was interrupted.",
};

/** By the word that names each. */
const opened = new Map<string, StartedProgram>();

onShutdown(() => {
  waitBeforeExit(closePrograms());
});

/** A program that is closed when the command ends. */
export async function openProgram(
  game: Game,
  word: string,
  { moveTime, ...hosting }: Pick<ProgramSettings, "moveTime"> & Hosting,
): Promise<Strategy> {
  const log = (line: string): void => {
    stderr.write(`${line}\n`);
  };
  needTimeToClose(TIME_TO_FINISH);
  const started =
    opened.get(word) ??
    (await startProgram(commandIn(word) ?? pythonCommand(word), { moveTime, log }, hosting));
  opened.set(word, started);
  return withLocation(word, () => checkStrategy(game, started.bot));
}

export async function closePrograms(): Promise<void> {
  const limit = isHurried() ? HURRIED_CLOSING : undefined;
  await Promise.all([...opened.values()].map(({ program }) => program.close(limit)));
}
