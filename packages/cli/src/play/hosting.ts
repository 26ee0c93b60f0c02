import { DEFAULT_MAX_MOVES } from "@parlour/bots/internal/lab";
import type { Game } from "@parlour/core";
import { LocalClient, TableHost, type MatchToHost, type Seating } from "@parlour/table/internal";
import { attending } from "../bots/attendance.ts";
import type { SaveFile } from "../files/save-file.ts";
import { MatchSaver } from "../keeping/match-saver.ts";
import { isOwnBot } from "../lookup/find-bot.ts";
import { isOwnGame, wordFor } from "../lookup/find-game.ts";
import type { Console } from "../prompts/questions.ts";
import { spoken } from "../reader/language.ts";
import { breathe } from "../terminal/interrupt.ts";
import { withCleanUp } from "../terminal/leave.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";
import { summaryOf } from "./narrator.ts";
import { storyPhrases } from "./phrases.ts";
import { Presenter } from "./presenter.ts";
import { askToPlayAgain, noIfInputEnded, prompt } from "./prompts.ts";
import { Sitting } from "./sitting.ts";

interface Hosting {
  readonly seating: Seating;
  /** The words by which the call seated everyone, if it did. */
  readonly sitters?: readonly string[];
  readonly console: Console;
  /** A line of JSON follows each game. Without people, nothing else is told. */
  readonly json?: boolean;
  /** Bounds a game without people. */
  readonly maxMoves?: number;
  /** Where the call says that the match is saved. */
  readonly file?: SaveFile;
}

/** Hosts a match in this process, and plays it at this terminal for as long as its people want. */
export async function playMatch(game: Game, match: MatchToHost, hosting: Hosting): Promise<void> {
  const { seating, sitters = [], console, json, maxMoves = DEFAULT_MAX_MOVES, file } = hosting;
  const { input, output } = console;
  const hasPeople = seating.bots.includes(null);
  const resumeFlags = [
    ...(isOwnGame(game) ? ["--game", wordFor(game)] : []),
    ...(sitters.some(isOwnBot) ? ["--seats", sitters.join(",")] : []),
  ];
  const isAttended = input.hasKeys && hasPeople;
  const saver = new MatchSaver(match, { gameId: game.id, output, file, isAttended, resumeFlags });
  const host = new TableHost(match, { seating, storage: saver, maxDecisions: maxMoves });
  host.reseat({ ...seating, bots: seating.bots.map((bot, seat) => bot && attending(game, host, bot, seat)) });
  // With no schedule, the table never gets ahead of what has been shown.
  host.runBy({ breathe });
  const sitting = new Sitting(game, new LocalClient(host), console, saver);
  let wantsMore = hasPeople;

  async function playGame(): Promise<void> {
    try {
      if (json && !hasPeople) while (sitting.state.goesOn) await advance(sitting);
      else await new Presenter(sitting).follow(() => advance(sitting));
    } finally {
      output.flush();
      // A game that was quit gets its line too, with a null outcome.
      if (json) stdout.write(`${jsonLine(summaryOf(host.record, host.stateFor(null)))}\n`);
    }
  }

  function saveLast(): void {
    // Between games, a match with a running score is over only once its people have said so.
    const { status, gameNumber } = sitting.state;
    saver.close({ isFinished: status === "over" && (!wantsMore || gameNumber === 1) });
  }

  await withCleanUp(saveLast, async () => {
    const { gameNumber } = sitting.state;
    if (gameNumber > 1 && (hasPeople || !json))
      output.say(`${spoken(storyPhrases).game(gameNumber)} ${sitting.narrator.score}`);
    do await playGame();
    while ((wantsMore &&= await offerAnother(sitting)));
  });
}

async function advance(sitting: Sitting): Promise<void> {
  const { goesOn, moveCount } = sitting.state;
  if (goesOn) await sitting.send({ type: "go-on" });
  else await prompt(sitting, spoken(storyPhrases).inputEnded(moveCount + 1));
  await sitting.console.output.breathe();
}

/** Says whether there is a game to play: the next one, or the last if an undo has reopened it. */
async function offerAnother(sitting: Sitting): Promise<boolean> {
  if (!(await askToPlayAgain(sitting).catch(noIfInputEnded))) return false;
  if (!sitting.state.outcome) return true;
  await sitting.send({ type: "rematch" });
  sitting.console.output.print([""]);
  return true;
}
