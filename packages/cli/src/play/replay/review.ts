import { mistakesIn, reasonIn, reviewPhrases, sentenceFor, type Mistake } from "@parlour/bots/internal";
import { wordsIn } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import type { Playback } from "@parlour/table/internal";
import { criticOf } from "../../runners/game-parts.ts";
import { currentLanguage, localised } from "../../terminal/language.ts";
import { breathe } from "../../terminal/interrupt.ts";
import { stderr, stdout } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";
import { steppingPhrases } from "./phrases.ts";

/** Undefined where none was asked for. */
export type Review = readonly Mistake[] | undefined;

const gamesWithoutCritic = new Set<string>();

export async function reviewOf({ game, record, seat }: Playback): Promise<Mistake[]> {
  const critic = criticOf(game);
  const mistakes: Mistake[] = [];
  if (critic) {
    for await (const mistake of mistakesIn(game, record, critic, { seat, breathe })) mistakes.push(mistake);
  } else if (!gamesWithoutCritic.has(game.id)) {
    gamesWithoutCritic.add(game.id);
    stderr.say(localised(steppingPhrases).noCritic(wordsIn(currentLanguage(), game).title));
  }
  return mistakes;
}

/** As `--json` prints it. */
export function reviewAsJson(review: Review): object[] | undefined {
  return review?.map((mistake) => {
    const { move, seat, played, better } = mistake;
    return { move, seat, played, better, reason: reasonIn(ENGLISH, mistake) };
  });
}

/** The line under a move, if the review marks it. */
export function markOn({ game, position }: Playback, review: Review): string[] {
  const mistake = review?.find((one) => one.move === position);
  return mistake
    ? [stdout.colours.yellow(printable(`? ${sentenceFor(game, mistake, currentLanguage())}`))]
    : [];
}

/** A line that sums a review up. */
export function reviewSummary(review: Review): string[] {
  if (!review) return [];
  const moves = review.map(({ move }) => move);
  return [moves.length > 0 ? localised(steppingPhrases).marks(moves) : localised(reviewPhrases).marks(0)];
}
