import { holdem, type Game } from "@parlour/core";
import { Playback } from "@parlour/table/internal";
import { findGame } from "../lookup/find-game.ts";
import { readGames } from "../lookup/stored-games.ts";
import { STANDARD_INPUT } from "../files/bytes.ts";
import { summaryOf } from "../play/narrator.ts";
import { withConsole } from "../prompts/console.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";
import { retell } from "./retell.ts";
import { reviewAsJson, reviewOf, type Review } from "./review.ts";
import { stepThrough } from "./step-through.ts";

interface ReplayFlags {
  readonly game?: string;
  readonly review?: boolean;
  readonly json?: boolean;
  readonly phh?: boolean;
}

/** What reads and writes them is imported only when it is needed, since it brings a TOML library. */
const HAND_HISTORIES = /\.phhs?$/i;

export async function replay(path: string, { game, review, json, phh }: ReplayFlags): Promise<void> {
  const playbacks = playbacksIn(path, game === undefined ? undefined : await findGame(game));
  if (phh) return (await import("../lookup/hand-histories.ts")).printHands(playbacks);

  async function showEach(
    show: (playback: Playback, review: Review, number: number) => unknown,
  ): Promise<void> {
    let number = 0;
    for await (const playback of playbacks) {
      await show(playback, review ? await reviewOf(playback) : undefined, ++number);
      await stdout.breathe();
    }
  }

  if (json) return showEach(printSummary);
  const hasKeys = path !== STANDARD_INPUT && process.stdin.isTTY && stdout.isTerminal;
  if (!hasKeys) return showEach(retell);
  await withConsole({}, (console) => showEach((...game) => stepThrough(console, ...game)));
}

function printSummary({ record, state }: Playback, review: Review): void {
  stdout.write(`${jsonLine({ ...summaryOf(record, state), review: reviewAsJson(review) })}\n`);
}

async function* playbacksIn(path: string, ownGame: Game | undefined): AsyncGenerator<Playback, void> {
  const open = (game: Game, record: unknown): Playback => new Playback(game, record);
  if (!HAND_HISTORIES.test(path)) yield* readGames(path, ownGame, open);
  else
    for await (const record of (await import("../lookup/hand-histories.ts")).readHands(path))
      yield open(holdem, record);
}
