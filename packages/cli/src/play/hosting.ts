import { adviserIn, DEFAULT_MAX_MOVES } from "@parlour/bots/internal";
import { at, isStrongSeed } from "@parlour/core/internal";
import { botsFor } from "@parlour/bots";
import type { Match } from "@parlour/core";
import { gameOf, LocalClient, TableHost, type SeatBots } from "@parlour/table/internal";
import type { SaveFile } from "../files/save-file.ts";
import { freshSeed, hasPrivateHands } from "../flags/seeds.ts";
import { MatchSaver } from "../keeping/match-saver.ts";
import { isOwnBot } from "../lookup/find-bot.ts";
import { isOwnGame, wordFor } from "../lookup/find-game.ts";
import type { Console } from "../prompts/console.ts";
import { spoken } from "../reader/language.ts";
import { breathe } from "../terminal/interrupt.ts";
import { withCleanUp } from "../terminal/leave.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";
import { summaryOf } from "./narrator.ts";
import { storyPhrases } from "./phrases.ts";
import { Presenter } from "./presenter.ts";
import { askToPlayAgain, prompt } from "./prompts.ts";
import { Sitting } from "./sitting.ts";

export interface MatchToPlay {
  readonly match: Match;
  readonly bots: SeatBots;
  /** Whether the match was played before, and so may have had its seed shown. */
  readonly isResumed?: boolean;
  /** The words by which the call seated everyone, if it did. */
  readonly sitters?: readonly string[];
  /** Where the call says that the match is saved. */
  readonly file?: SaveFile;
  /** Whether the call gave the seed, which is then no secret. */
  readonly isSeedGiven?: boolean;
}

export interface MatchFlags {
  /** A line of JSON follows each game. Without people, nothing else is told. */
  readonly json?: boolean;
  /** Bounds a game without people. */
  readonly maxMoves?: number;
}

/** Hosts a match in this process, and plays it at this terminal for as long as its people want. */
export async function playMatch(
  console: Console,
  { match, bots, isResumed, sitters = [], file, isSeedGiven }: MatchToPlay,
  { json, maxMoves = DEFAULT_MAX_MOVES }: MatchFlags = {},
): Promise<void> {
  const { input, output } = console;
  const [game, hasPeople] = [gameOf(match), bots.includes(null)];
  const gameFlags = isOwnGame(game) ? ["--game", wordFor(game)] : [];
  const seatFlags = sitters.some(isOwnBot) ? ["--seats", sitters.join(",")] : [];
  // The first game's seed gives the cards of every rematch too, so it is secret for the whole match.
  const hidesSeed = hasPrivateHands(game) && !isSeedGiven;
  const isAttended = input.hasKeys && hasPeople;
  const saver = new MatchSaver(match, {
    gameId: game.id,
    output,
    file,
    isAttended,
    hidesSeed,
    gameFlags,
    seatFlags,
  });
  const mayBeKnown = isResumed && hidesSeed && isStrongSeed(at(match.records, 0).seed);
  const host = new TableHost(match, {
    bots,
    adviser: adviserIn(botsFor(game)),
    store: saver,
    maxDecisions: maxMoves,
    freshSeed: mayBeKnown ? () => freshSeed(game) : undefined,
    breathe,
  });
  // The client is given no schedule, so the table never gets ahead of what has been shown.
  const sitting = new Sitting(console, game, new LocalClient(host), saver);
  const presenter = new Presenter(sitting, { hidesSeed });
  const isQuiet = json && !hasPeople;
  let hasEnded = false;

  /** People must have declined another game. Bots play only one, which can go on only from a file. */
  function isMatchOver(): boolean {
    return hasPeople ? hasEnded : sitting.state.status === "over" || !file;
  }

  function printSummary(): void {
    const summary = summaryOf(host.record, host.stateFor(null));
    stdout.write(`${jsonLine(hidesSeed && !isMatchOver() ? { ...summary, seed: null } : summary)}\n`);
  }

  async function playGame(): Promise<void> {
    try {
      if (isQuiet) while (sitting.state.goesOn) await advance(sitting);
      else await presenter.follow(() => advance(sitting));
    } finally {
      output.flush();
      // A game that was quit gets its line too, with a null outcome.
      if (json) printSummary();
    }
  }

  function finish(): void {
    if (hidesSeed && isMatchOver() && !isQuiet)
      output.say(spoken(storyPhrases).seedWas(at(match.records, 0).seed), output.colours.dim);
    // Between games, a match with a running score is over only once its people have said so.
    const { status, gameNumber } = sitting.state;
    saver.close({ isFinished: status === "over" && (hasEnded || gameNumber === 1) });
  }

  await withCleanUp(finish, async () => {
    const { gameNumber } = sitting.state;
    if (gameNumber > 1 && !isQuiet)
      output.say(`${spoken(storyPhrases).game(gameNumber)} ${sitting.narrator.score}`);
    do await playGame();
    while (hasPeople && (await offerAnother(sitting)));
    hasEnded = true;
  });
}

async function advance(sitting: Sitting): Promise<void> {
  const { goesOn, moveCount } = sitting.state;
  if (goesOn) await sitting.send({ type: "go-on" });
  else await prompt(sitting, spoken(storyPhrases).inputEnded(moveCount + 1));
  await sitting.output.breathe();
}

/** Says whether there is a game to play: the next one, or the last if an undo has reopened it. */
async function offerAnother(sitting: Sitting): Promise<boolean> {
  const answer = await askToPlayAgain(sitting);
  if (answer === "yes") await sitting.send({ type: "rematch" });
  return answer !== "no";
}
