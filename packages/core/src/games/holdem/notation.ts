import { ParlourError, quoted, unknownMove, type Notation, type Offer } from "../../authoring.ts";
import type { TableChange } from "./cardroom/comings-and-goings.ts";
import { tableChangeIn, tableMove, type TableMove } from "./table-moves.ts";

type Word = "deal" | "fold" | "check" | "call" | "rebuy" | "decline";

export type HoldemMove = Word | `raise ${number}` | TableMove;
export type HoldemEvent =
  | { [Type in Word]: { type: Type } }[Word]
  | { type: "raise"; to: number }
  | ({ type: "table" } & TableChange);

const WORDS = new Map<string, Word>([
  ["rebuy", "rebuy"],
  ["decline", "decline"],
  ["deal", "deal"],
  ["fold", "fold"],
  ["f", "fold"],
  ["check", "check"],
  ["x", "check"],
  ["call", "call"],
  ["c", "call"],
]);
const RAISE = /^(?:raise to|raise|bet|r)(?![a-z]) ?(.*)$/;
const WHOLE_CHIPS = /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/;
const ALL_IN = /^all[ -]?in$/;

// Writing numbers out would take a fifth of a simulated hand, and the same totals come round again and again.
const RECENT = 1024;
const recentTotals = new Float64Array(RECENT).fill(NaN);
const recentRaises = new Array<HoldemMove>(RECENT);

export function raiseMove(total: number): HoldemMove {
  const slot = total & (RECENT - 1);
  return (recentTotals[slot] === total ? recentRaises[slot] : undefined) ?? writeRaise(slot, total);
}

function writeRaise(slot: number, total: number): HoldemMove {
  recentTotals[slot] = total;
  return (recentRaises[slot] = `raise ${total}`);
}

export const notation = {
  guide: [
    ["deal", "Begins the next hand."],
    ["check", "Stays in when there is nothing to pay. Also: x, c."],
    ["call", "Pays what is owed, or all that you have if that is less. Also: c."],
    ["fold", "Gives up the hand. Also: f."],
    ["raise 12", "Makes your total on this street 12. Also: bet 12, r 12, raise to 12."],
    ["all in", "Raises with every chip, or calls where no raise is allowed."],
    ["rebuy", "With no chips left, buys your first stack again."],
    ["decline", "Doesn't, and you are out of the game."],
  ],
  spellOut(text: string, { moves, amount }: Offer<HoldemMove>): string {
    if (ALL_IN.test(text)) return amount ? `raise ${amount.max}` : "call";
    return WORDS.get(text) === "call" && moves.includes("check") ? "check" : text;
  },
  parse(text: string): HoldemEvent {
    const type = WORDS.get(text);
    if (type) return { type };
    const amount = RAISE.exec(text)?.[1];
    if (amount === undefined) {
      const asked = tableChangeIn(text);
      if (asked) return { type: "table", ...asked };
      throw unknownMove(text, ["check", "call", "fold", "raise", "all in", "deal"]);
    }
    if (WHOLE_CHIPS.test(amount)) return { type: "raise", to: Number(amount.replaceAll(",", "")) };
    throw new ParlourError(
      "unknown-move",
      `${quoted(text)} needs a whole number of chips, as in "raise 12".`,
    );
  },
  format: (event: HoldemEvent): HoldemMove =>
    event.type === "raise" ? `raise ${event.to}` : event.type === "table" ? tableMove(event) : event.type,
} satisfies Notation<{ event: HoldemEvent; move: HoldemMove }>;
