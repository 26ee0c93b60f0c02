import leven from "leven";

const LONGEST_COMPARED = 60;

/** ` Did you mean "war"?` if a candidate is close to `typed`, and otherwise nothing. */
export function didYouMean(typed: string, candidates: readonly string[]): string {
  const closest = closestTo(typed, candidates);
  return closest === undefined ? "" : ` Did you mean "${closest}"?`;
}

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function closestTo(typed: string, candidates: readonly string[]): string | undefined {
  const wanted = typed.slice(0, LONGEST_COMPARED).toLowerCase();
  let closest: string | undefined;
  let leastDistance = Infinity;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    const distance = wanted.length >= 3 && known.startsWith(wanted) ? 1 : leven(wanted, known);
    if (distance < leastDistance && distance <= Math.max(1, Math.round(known.length * 0.4))) {
      [closest, leastDistance] = [candidate, distance];
    }
  }
  return closest;
}
