import { sentenceFor } from "@parlour/bots/internal";
import { costliestFirst, recapsOf, type Playback } from "@parlour/table/internal";
import { currentLanguage, localised } from "../../terminal/language.ts";
import { stdout } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";
import { steppingPhrases } from "./phrases.ts";
import { retell } from "./retell.ts";
import { reviewOf, type Review } from "./review.ts";
import type { NotedPlayback } from "./stored-games.ts";

/** One round's line, and the marks on the moves made in it. */
interface ReviewedRound {
  readonly net: number | null;
  readonly text: string;
  readonly marks: readonly string[];
}

/** One seat's review of a whole file: a line for each round, costliest first. A game without rounds is retold. */
export async function reviewByRounds(playbacks: AsyncIterable<NotedPlayback>): Promise<void> {
  const rounds: (ReviewedRound & { readonly game: number })[] = [];
  let retold = 0;
  for await (const playback of playbacks) {
    const review = await reviewOf(playback);
    const own = reviewedRounds(playback, review);
    for (const round of own) rounds.push({ ...round, game: playback.numberInFile ?? 1 });
    if (own.length > 0) continue;
    if (retold++ > 0) stdout.print([""]);
    await retell(playback, review);
  }
  const say = localised(steppingPhrases);
  const hasSeveralGames = rounds.some(({ game }) => game > 1);
  stdout.print(
    linesFor(
      hasSeveralGames
        ? rounds.map((round) => ({ ...round, text: say.inGame(round.game, round.text) }))
        : rounds,
    ),
  );
}

/** The same for one game. None unless it is seen as a seat, and has rounds. */
export function roundLines(playback: Playback, review: Review): string[] {
  return review ? linesFor(reviewedRounds(playback, review)) : [];
}

function reviewedRounds(playback: Playback, review: NonNullable<Review>): ReviewedRound[] {
  const [{ game, seat }, language] = [playback, currentLanguage()];
  if (seat === null) return [];
  const say = localised(steppingPhrases);
  return recapsOf(game, playback.rounds, seat, language).map(({ firstMove, lastMove, net, text }) => ({
    net,
    text,
    marks: review
      .filter(({ move }) => move >= firstMove && move <= lastMove)
      .map((mistake) => say.atMove(mistake.move, sentenceFor(game, mistake, language))),
  }));
}

function linesFor(rounds: readonly ReviewedRound[]): string[] {
  return rounds
    .toSorted(costliestFirst)
    .flatMap(({ text, marks }) => [
      printable(text),
      ...marks.map((mark) => stdout.colours.yellow(printable(`  ? ${mark}`))),
    ]);
}
