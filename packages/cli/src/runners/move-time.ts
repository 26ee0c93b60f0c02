/** In milliseconds. */
export const LONGEST_MOVE_TIME = 86_400_000;

/** The reason for a forfeit on time. */
export function overran(moveTime: number): string {
  return `It took more than ${moveTime} ms over a move.`;
}
