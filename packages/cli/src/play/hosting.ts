import type { Game } from "@parlour/core";
import { LocalClient, TableHost, type MatchToHost, type Seating } from "@parlour/table/internal";
import { attending } from "../bots/attendance.ts";
import { stdout } from "../terminal/output.ts";
import type { Console } from "../terminal/questions.ts";
import { jsonLine } from "../terminal/text.ts";
import type { Autosave } from "./autosave.ts";
import { guarded, guardFor } from "./guard.ts";
import { HandClock } from "./hand-clock.ts";
import { summaryOf } from "./narrator.ts";
import { sitAt } from "./sitting.ts";

interface Hosting {
  readonly seating: Seating;
  readonly console: Console;
  /** Tell nothing: only the result is wanted. */
  readonly isQuiet?: boolean;
  readonly json?: boolean;
  /** Bounds a game without people. */
  readonly maxMoves: number;
  readonly autosave?: Autosave;
}

/** Hosts a match in this process, and plays it at this terminal. */
export async function playMatch(game: Game, match: MatchToHost, hosting: Hosting): Promise<void> {
  const { seating, console, isQuiet, json, maxMoves, autosave } = hosting;
  const host = new TableHost(match, { seating, storage: autosave, maxDecisions: maxMoves });
  host.reseat({ ...seating, bots: seating.bots.map((bot, seat) => bot && attending(game, host, bot, seat)) });
  const clock = new HandClock();
  host.runBy(clock);
  const guard = guardFor(game, console);
  const tableMove = async (): Promise<void> => guard(clock.tick);

  // A game that was quit gets its line too, with a null outcome.
  function afterGame(): void {
    console.output.flush();
    if (json) stdout.write(`${jsonLine(summaryOf(host.record, host.stateFor(null)))}\n`);
  }

  async function playUnseen(): Promise<void> {
    while (clock.isDue) {
      await tableMove();
      await console.output.breathe();
    }
  }

  try {
    if (isQuiet) await playUnseen().finally(afterGame);
    else await sitAt({ game, client: guarded(new LocalClient(host), guard), console, tableMove, afterGame });
  } finally {
    autosave?.close();
  }
}
