import type { Strategy } from "@parlour/bots";
import { checkStrategy } from "@parlour/bots/internal/seats";
import type { Game } from "@parlour/core";
import { locating } from "../../failures/failures.ts";
import { onLeaving, outlive } from "../../terminal/leave.ts";
import { stderr } from "../../terminal/output.ts";
import { commandOf } from "./command-line.ts";
import { programBot, type ProgramBot } from "./program-bot.ts";

/** By the word that names each. */
const opened = new Map<string, ProgramBot>();

onLeaving(() => {
  outlive(closePrograms());
});

/** A program that is closed when the command ends. */
export async function openProgram(game: Game, word: string, moveTime?: number): Promise<Strategy> {
  const log = (line: string): void => {
    stderr.write(`${line}\n`);
  };
  const bot = opened.get(word) ?? (await programBot(commandOf(word), { moveTime, log }));
  opened.set(word, bot);
  return locating(word, () => checkStrategy(game, bot));
}

export async function closePrograms(): Promise<void> {
  await Promise.all([...opened.values()].map((bot) => bot.close()));
}
