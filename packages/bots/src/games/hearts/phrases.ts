import { phrasebook } from "@parlour/core";
import { hints } from "./french.ts";

const english = {
  "pass-spades": "The top spades are the likeliest to cost you the queen's 13 points.",
  "pass-suit": "It empties a suit, so you can throw away a dangerous card when that suit is led.",
  "pass-high": "These are the cards most likely to take tricks with points in them.",
  "only-card": "It is the only card that you may play.",
  "draw-queen":
    "You hold nothing above the queen of spades, so leading spades may force her out at no risk to you.",
  "lead-low": "Most of the cards left in this suit are higher, so someone else may have to take the trick.",
  "lead-early": "It may take the trick, but it is your safest lead, and the card would cost more later.",
  "drop-queen": "Someone else takes this trick, and the queen's 13 points with it.",
  "drop-top-spade": "You can't follow suit, so throw away a spade that the queen could fall on.",
  discard: "You can't follow suit, so throw away the card that leaves your hand safest.",
  "first-trick": "The first trick hardly ever has points, so it is the time to lose a high club.",
  duck: "It stays under the best card so far, so you can't take this trick.",
  "free-trick": "You play last, and the trick has no points, so it is a free chance to lose a high card.",
  "cheap-trick": "This trick should cost less than the card would if you kept it.",
  "cannot-duck": "You have nothing under the best card so far, and this one should cost you least.",
  "stop-moon": "One player has every point so far. If anyone else takes one, they can't shoot the moon.",
  "guard-moon": "One player has every point so far, so keep your high cards to stop them shooting the moon.",
};

/** What lies behind one of `dodger`'s moves. */
export type Idea = keyof typeof english;

export const heartsHints = phrasebook("heartsHints", english, { fr: hints });
