import { adviserIn, checkSolvedFor, DEFAULT_MAX_MOVES } from "@parlour/bots/internal";
import { at, type Match } from "@parlour/core";
import { isStrongSeed } from "@parlour/core/internal";
import { gameOf, LocalClient, settingsOf, TableHost, type SeatBots } from "@parlour/table/internal";
import { botsOf } from "../runners/game-parts.ts";
import type { SaveFile } from "../files/saves/save-file.ts";
import { freshSeed, hasPrivateHands } from "./seeds.ts";
import { MatchSaver } from "../files/saves/match-saver.ts";
import { isOwnBot } from "../runners/find-bot.ts";
import { isOwnGame, specifierOf } from "../runners/find-game.ts";
import type { Console } from "../terminal/input/console.ts";
import { withLocation } from "../terminal/errors.ts";
import { localised } from "../terminal/language.ts";
import { breathe } from "../terminal/interrupt.ts";
import { withCleanUp } from "../terminal/shutdown.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";
import { summaryOf } from "./narrator.ts";
import { storyPhrases } from "./phrases.ts";
import { Presenter } from "./presenter.ts";
import { askToPlayAgain, prompt } from "./prompts.ts";
import { Frontend } from "./frontend.ts";

export interface MatchToPlay {
  readonly match: Match;
  readonly bots: SeatBots;
  /** Whether the match was played before, and so may have had its seed shown. */
  readonly isResumed?: boolean;
  /** Who is in each seat, as the command line named them, if it did. */
  readonly players?: readonly string[];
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
  { match, bots, isResumed, players = [], file, isSeedGiven }: MatchToPlay,
  { json, maxMoves = DEFAULT_MAX_MOVES }: MatchFlags = {},
): Promise<void> {
  const { input, output } = console;
  const [game, hasPeople] = [gameOf(match), bots.includes(null)];
  // Only now are the options known, since people may have been asked for some.
  for (const [seat, bot] of bots.entries()) {
    if (!bot) continue;
    withLocation(players[seat] ?? bot.name, () => {
      checkSolvedFor(game, bot, settingsOf(match).options);
    });
  }
  const gameFlags = isOwnGame(game) ? ["--game", specifierOf(game)] : [];
  const seatFlags = players.some(isOwnBot) ? ["--seats", players.join(",")] : [];
  // The first game's seed gives the cards of every rematch too, so it is secret for the whole match.
  const hidesSeed = hasPrivateHands(game) && !isSeedGiven;
  const isInteractive = input.hasKeys && hasPeople;
  const saver = new MatchSaver(match, {
    gameId: game.id,
    output,
    file,
    isInteractive,
    hidesSeed,
    gameFlags,
    seatFlags,
  });
  // A resumed match may have ended before, and shown its seed. Its rematches get new seeds, which can't be worked out from it.
  const mayBeKnown = isResumed && hidesSeed && isStrongSeed(at(match.records, 0).seed);
  const host = new TableHost(match, {
    bots,
    adviser: adviserIn(botsOf(game)),
    store: saver,
    maxDecisions: maxMoves,
    freshSeed: mayBeKnown ? () => freshSeed(game) : undefined,
    breathe,
  });
  // The client is given no schedule, so the table never gets ahead of what has been shown.
  const frontend = new Frontend(console, game, new LocalClient(host), saver);
  const presenter = new Presenter(frontend, { hidesSeed });
  const isQuiet = json && !hasPeople;
  let hasEnded = false;

  /** People must have declined another game. Bots play only one, which can go on only from a file. */
  function isMatchOver(): boolean {
    return hasPeople ? hasEnded : frontend.state.status === "over" || !file;
  }

  function printSummary(): void {
    const summary = summaryOf(host.record, host.stateFor(null));
    stdout.write(`${jsonLine(hidesSeed && !isMatchOver() ? { ...summary, seed: null } : summary)}\n`);
  }

  async function playGame(): Promise<void> {
    try {
      if (isQuiet) while (frontend.state.goesOn) await advance(frontend);
      else await presenter.follow(() => advance(frontend));
    } finally {
      output.flush();
      // A game that was quit gets its line too, with a null outcome.
      if (json) printSummary();
    }
  }

  function finish(): void {
    if (hidesSeed && isMatchOver() && !isQuiet)
      output.say(localised(storyPhrases).seedWas(at(match.records, 0).seed), output.colours.dim);
    // Between games, a match with a running score is over only once its people have said so.
    const { status, gameNumber } = frontend.state;
    saver.close({ isFinished: status === "over" && (hasEnded || gameNumber === 1) });
  }

  await withCleanUp(finish, async () => {
    const { gameNumber } = frontend.state;
    if (gameNumber > 1 && !isQuiet)
      output.say(`${localised(storyPhrases).game(gameNumber)} ${frontend.narrator.score}`);
    do await playGame();
    while (hasPeople && (await offerAnother(frontend)));
    hasEnded = true;
  });
}

async function advance(frontend: Frontend): Promise<void> {
  const { goesOn, moveCount } = frontend.state;
  if (goesOn) await frontend.send({ type: "go-on" });
  else await prompt(frontend, localised(storyPhrases).inputEnded(moveCount + 1));
  await frontend.output.breathe();
}

/** Says whether there is a game to play: the next one, or the last if an undo has reopened it. */
async function offerAnother(frontend: Frontend): Promise<boolean> {
  const answer = await askToPlayAgain(frontend);
  if (answer === "yes") await frontend.send({ type: "rematch" });
  return answer !== "no";
}
