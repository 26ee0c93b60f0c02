import type { Holdem, HoldemView, Seat } from "@parlour/core";
import { amountText } from "@parlour/core/internal/cards";
import { packed } from "../../terminal/text.ts";
import type { Canvas, FollowUp, Question } from "../screen.ts";
import { RaiseSizer } from "./raise-sizer.ts";

const ROOM_FOR_ANSWER = " > check ".length;

/** Offers only what is legal, each with its key. */
export function askForBet({ view, nameOf, width }: Canvas<Holdem>, seat: Seat): Question {
  const { toCall, raise, stacks } = view;
  const call = `c: call ${amountText(toCall)}${toCall === stacks[seat] ? ", all in" : ""}`;
  const verb = verbOf(view);
  const offers = [...(toCall > 0 ? ["f: fold", call] : ["c: check"]), ...(raise ? [`r: ${verb}`] : [])];
  return {
    text: `${packed([`${nameOf(seat)} to act`, ...offers, "?: help"], width - ROOM_FOR_ANSWER, " · ").join("\n")} >`,
    keys: {
      shortcuts: {
        // Nobody means to fold when checking is free, so that takes the whole word.
        ...(toCall > 0 ? { f: "fold", c: ["call", "check"] } : { c: ["check", "call"], x: "check" }),
        ...(raise && { r: "r", b: [verb, "bet"] }),
      },
    },
  };
}

export function askForSize(answer: string, { view, width }: Canvas<Holdem>): FollowUp | undefined {
  if (!view.raise || !["r", "raise", "bet"].includes(answer)) return undefined;
  const sizer = new RaiseSizer(view, view.raise);
  const lines = packed([...sizer.offers, "Esc: back"], width - 1, " · ");
  return {
    text: [...lines, verbOf(view) === "bet" ? "Bet:" : "Raise to:"].join("\n"),
    keys: { rewrite: (key, line) => sizer.rewrite(key, line) },
    moveFor: (text) => sizer.moveFor(text),
  };
}

function verbOf({ price }: HoldemView): "bet" | "raise" {
  return price === 0 ? "bet" : "raise";
}
