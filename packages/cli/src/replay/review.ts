import { criticFor, mistakesIn, reasonIn, sentenceFor, type Mistake } from "@parlour/bots/internal/review";
import { counted } from "@parlour/core/internal/basics";
import { ENGLISH } from "@parlour/core/internal/language";
import type { Playback } from "@parlour/table/internal";
import { breathe } from "../terminal/interrupt.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";

/** Undefined where none was asked for. */
export type Review = readonly Mistake[] | undefined;

const gamesWithoutCritic = new Set<string>();

export async function reviewOf({ game, record }: Playback): Promise<Mistake[]> {
  const critic = criticFor(game);
  const mistakes: Mistake[] = [];
  if (critic) {
    for await (const mistake of mistakesIn(game, record, critic, breathe)) mistakes.push(mistake);
  } else if (!gamesWithoutCritic.has(game.id)) {
    gamesWithoutCritic.add(game.id);
    stderr.say(`${game.words.title} has no bot but random, so its review can mark nothing.`);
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
  return mistake ? [stdout.colours.yellow(printable(`? ${sentenceFor(game, mistake, ENGLISH)}`))] : [];
}

/** A line that sums a review up. */
export function summingUp(review: Review): string[] {
  if (!review) return [];
  const moves = review.map(({ move }) => move).join(", ");
  return [
    review.length > 0
      ? `The review marks ${counted(review.length, "move")}: ${moves}.`
      : "The review marks no move.",
  ];
}
