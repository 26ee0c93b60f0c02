import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal/lab";
import type { Game } from "@parlour/core";
import { LocalClient, TableHost, type MatchToHost, type Seating } from "@parlour/table/internal";
import { attending } from "../bots/attendance.ts";
import { isOwnBot } from "../lookup/find-bot.ts";
import { isOwnGame, wordFor } from "../lookup/find-game.ts";
import type { SaveFile } from "../files/save-file.ts";
import { MatchSaver } from "../keeping/match-saver.ts";
import { breathe } from "../terminal/interrupt.ts";
import { onLeaving } from "../terminal/leave.ts";
import { stdout } from "../terminal/output.ts";
import type { Console } from "../prompts/questions.ts";
import { jsonLine } from "../terminal/text.ts";
import { playLocally, playUnseen } from "./local-play.ts";
import { summaryOf } from "./narrator.ts";
import { Sitting } from "./sitting.ts";

interface Hosting {
  readonly seating: Seating;
  /** The words by which the call seated everyone, if it did. */
  readonly sitters?: readonly string[];
  readonly console: Console;
  /** Tell nothing: only the result is wanted. */
  readonly isQuiet?: boolean;
  readonly json?: boolean;
  /** Bounds a game without people. */
  readonly maxMoves?: number;
  /** Where the call says that the match is saved. */
  readonly file?: SaveFile;
}

/** Hosts a match in this process, and plays it at this terminal. */
export async function playMatch(game: Game, match: MatchToHost, hosting: Hosting): Promise<void> {
  const { seating, sitters = [], console, isQuiet, json, maxMoves = DEFAULT_MAX_MOVES, file } = hosting;
  const saver = new MatchSaver(match, {
    gameId: game.id,
    output: console.output,
    file,
    isAttended: console.input.hasKeys && seating.bots.includes(null),
    resumeFlags: [
      ...(isOwnGame(game) ? ["--game", wordFor(game)] : []),
      ...(sitters.some(isOwnBot) ? ["--seats", sitters.join(",")] : []),
    ],
  });
  const host = new TableHost(match, { seating, storage: saver, maxDecisions: maxMoves });
  host.reseat({ ...seating, bots: seating.bots.map((bot, seat) => bot && attending(game, host, bot, seat)) });
  let hasEnded = false;
  const close = onLeaving(() => {
    // Between games, a match with a running score is over only once its people have said so.
    const { status, gameNumber } = host.stateFor(null);
    saver.close({ isFinished: status === "over" && (hasEnded || gameNumber === 1) });
  });
  // With no schedule, the table never gets ahead of what has been shown.
  host.runBy({ breathe });
  const sitting = new Sitting(game, new LocalClient(host), console, saver);

  // A game that was quit gets its line too, with a null outcome.
  function afterGame(): void {
    console.output.flush();
    if (json) stdout.write(`${jsonLine(summaryOf(host.record, host.stateFor(null)))}\n`);
  }

  try {
    await (isQuiet ? playUnseen(sitting).finally(afterGame) : playLocally(sitting, afterGame));
    hasEnded = true;
  } finally {
    close();
  }
}
