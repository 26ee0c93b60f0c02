import * as v from "valibot";
import { optionError, type Option, type Seat } from "../../../authoring.ts";
import { jsonIn } from "./position.ts";

/** What a hand history says that a game of Parlour's never needs. Amounts are in chips. */
export interface Recorded {
  /** The least bet, and the least that a raise adds. Otherwise that is the big blind. */
  readonly minBet?: number;
  /** By position, what a newcomer posts. It is live, as a blind is, but doesn't change who acts first. */
  readonly posts?: readonly number[];
  /** False where a seat that can't pay its whole ante may still win all the others'. */
  readonly anteTrimming?: boolean;
  /** The seats whose stacks the history doesn't give. Theirs in `stacks` stand in, and cover every bet. */
  readonly unknownStacks?: readonly Seat[];
  /** The seats that gave up at the showdown, in order. */
  readonly mucked?: readonly Seat[];
  /** What each seat took from the pots. It overrules the cards. */
  readonly winnings?: readonly number[];
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const counts = v.optional(v.array(count));

export const recordedOption: Option<Recorded> = {
  about: "What a hand history says beyond the other options. Reading one sets it.",
  accepts: "an object with any of minBet, posts, anteTrimming, unknownStacks, mucked and winnings",
  placeholder: "json",
  isSecret: true,
  isObscure: true,
  defaultText: "none",
  schema: v.strictObject({
    minBet: v.optional(v.pipe(count, v.minValue(1))),
    posts: counts,
    anteTrimming: v.optional(v.boolean()),
    unknownStacks: counts,
    mucked: counts,
    winnings: counts,
  }),
  fromText: jsonIn,
  toText: (recorded) => JSON.stringify(recorded),
};

export function checkedRecorded(recorded: Recorded, seats: number, hands: number): Recorded {
  const { posts = [], unknownStacks = [], mucked = [], winnings } = recorded;
  if (hands !== 1) throw optionError("recorded", "it is for a game of one hand.");
  const fits =
    [posts, unknownStacks, mucked].every(({ length }) => length <= seats) &&
    [...unknownStacks, ...mucked].every((seat) => seat < seats) &&
    (winnings?.length ?? seats) === seats;
  if (!fits) throw optionError("recorded", `its lists don't fit a table of ${seats}.`);
  return recorded;
}
