import type { Playback } from "@parlour/table/internal";
import { Command, Option } from "commander";
import { STANDARD_INPUT } from "../files/bytes.ts";
import { jsonFlag, ownGameFlag } from "./flags/common.ts";
import { findGame } from "../runners/find-game.ts";
import { readPlaybacks, type NotedPlayback } from "../play/replay/stored-games.ts";
import { summaryOf } from "../play/narrator.ts";
import { withConsole } from "../terminal/input/console.ts";
import { printHands } from "../play/replay/hand-histories.ts";
import { retell } from "../play/replay/retell.ts";
import { reviewAsJson, reviewOf, type Review } from "../play/replay/review.ts";
import { reviewByRounds } from "../play/replay/rounds.ts";
import { seenBy } from "../play/replay/seen-by.ts";
import { stepThrough } from "../play/replay/step-through.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

interface ReplayFlags {
  readonly game?: string;
  readonly as?: string;
  readonly review?: boolean;
  readonly json?: boolean;
  readonly phh?: boolean;
}

export function replayCommand(): Command {
  return new Command("replay")
    .summary("Check and retell every record in a file.")
    .description("Check and retell every record in a file. In a terminal, the arrow keys step through each.")
    .argument(
      "<file>",
      "One record or many, bare or in a JSON list, or poker hands in a .phh or .phhs. - is standard input.",
    )
    .option(
      "--as <player>",
      "Shows what one player saw, by name or by seat number. A review then marks only their moves.",
    )
    .option("--review", "Marks each decision where the game's strongest bot would have done better.")
    .addOption(ownGameFlag())
    .addOption(jsonFlag("a line of JSON for each game"))
    .addOption(
      new Option("--phh", "Prints games of poker as hand histories, for a .phhs file.").conflicts([
        "json",
        "review",
        "as",
      ]),
    )
    .action(replay);
}

async function replay(path: string, { game, as, review, json, phh }: ReplayFlags): Promise<void> {
  const hasKeys = !json && !phh && path !== STANDARD_INPUT && process.stdin.isTTY && stdout.isTerminal;
  const all = readPlaybacks(path, game === undefined ? undefined : await findGame(game));
  const read = as === undefined ? all : seenBy(as, all);
  // Stepping shows the notes itself, with the last move.
  const playbacks = hasKeys ? read : withNotesAfter(read);
  if (phh) return printHands(playbacks);

  async function showEach(show: (playback: Playback, review: Review) => unknown): Promise<void> {
    let shown = 0;
    for await (const playback of playbacks) {
      if (!json && shown++ > 0) stdout.print([""]);
      await show(playback, review ? await reviewOf(playback) : undefined);
      await stdout.breathe();
    }
  }

  if (json) return showEach(printSummary);
  if (!hasKeys) return review && as !== undefined ? reviewByRounds(playbacks) : showEach(retell);
  await withConsole({}, (console) => showEach((...game) => stepThrough(console, ...game)));
}

async function* withNotesAfter(playbacks: AsyncIterable<NotedPlayback>): AsyncGenerator<NotedPlayback, void> {
  for await (const playback of playbacks) {
    yield playback;
    for (const note of playback.notes ?? []) stderr.say(note, stderr.colours.yellow);
  }
}

function printSummary({ record, ending, seat }: Playback, review: Review): void {
  const summary = summaryOf(record, { outcome: ending.outcome, view: ending.view(seat) });
  stdout.write(`${jsonLine({ ...summary, review: reviewAsJson(review) })}\n`);
}
