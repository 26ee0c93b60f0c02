import { grouped, range, type Game, type Stepper } from "@parlour/core";
import { waysToPick } from "@parlour/core/internal";
import { withEveryPick } from "../../contract/picks.ts";
import { MOST_OUTCOMES, tooLarge } from "./refusals.ts";

/** Every legal move at a decision: those that are listed, each pick, each amount, and those that are allowed unlisted. */
export function everyMove({ rules }: Game, stepper: Stepper): readonly string[] {
  const { moves, amount, pick } = stepper;
  if (!amount && !pick && !rules.unlistedMoves) return moves;
  if (pick) checkCount(pick.move, waysToPick(pick), "picks");
  const amounts = amount
    ? range(checkCount(amount.move, amount.max - amount.min + 1, "amounts")).map(
        (step) => `${amount.move} ${amount.min + step}`,
      )
    : [];
  const unlisted = rules.unlistedMoves?.filter((move) => stepper.allows(move)) ?? [];
  return [...new Set([...withEveryPick(moves, pick), ...amounts, ...unlisted])];
}

function checkCount(move: string, count: number, things: string): number {
  if (count <= MOST_OUTCOMES) return count;
  throw tooLarge(
    `"${move}" has ${grouped(count)} ${things}`,
    `${grouped(MOST_OUTCOMES)} moves at one decision`,
  );
}
