import * as v from "valibot";
import type { Option } from "../engine/options/option.ts";

// Options that fix cards in place of a shuffle. Each is given the game's own way to read text as cards' codes.

type CardCodes = readonly string[];
type Described = Pick<Option, "label" | "about" | "accepts" | "defaultText">;

/** A list of cards, as in "As Kd". */
export function cardsOption(codesIn: (text: string) => CardCodes, described: Described): Option<CardCodes> {
  return {
    ...described,
    placeholder: "cards",
    isSecret: true,
    schema: v.array(v.string()),
    fromText: codesIn,
    toText: (cards) => cards.join(" "),
  };
}

/** A list of cards for each seat, as in "As Kd / 2c 3c". */
export function cardsPerSeatOption(
  codesIn: (text: string) => CardCodes,
  described: Described,
): Option<readonly CardCodes[]> {
  return {
    ...described,
    placeholder: "cards",
    isSecret: true,
    schema: v.array(v.array(v.string())),
    fromText: (text) => text.split("/").map(codesIn),
    toText: (deal) => deal.map((cards) => cards.join(" ")).join(" / "),
  };
}
