/** A fair walk from the middle takes the square of its start, and one round in six is a tie. */
export function usualRounds(counter: number): number {
  return Math.round(1.2 * counter ** 2);
}
