import { ParlourError, quoted, type Seat } from "../../../authoring.ts";
import { cardOf, codesIn } from "../cardroom/cards.ts";

/** One line of a history's `actions`. Cards are codes, and amounts are in the file's units. */
export type PhhAction =
  | { readonly type: "hole"; readonly seat: Seat; readonly cards: readonly string[] }
  | { readonly type: "board"; readonly cards: readonly string[] }
  | { readonly type: "fold" | "check-or-call" | "muck"; readonly seat: Seat }
  | { readonly type: "raise"; readonly seat: Seat; readonly to: number }
  /** With no cards, it shows what was dealt. */
  | { readonly type: "show"; readonly seat: Seat; readonly cards: readonly string[] };

const ACTION = /^(?:d dh p(\d+) (.+)|d db (.+)|p(\d+) (?:(f|cc|sm)|cbr (\d+(?:\.\d+)?)|sm (.+)))$/;
const BARE_ACTIONS = { f: "fold", cc: "check-or-call", sm: "muck" } as const;

/** Null for a line that is only a comment. */
export function parseAction(line: string, players: number): PhhAction | null {
  const [code = ""] = line.split("#", 1);
  if (code.trim() === "") return null;
  const [isAction, dealtTo, hole, board, player, bare, amount, shown] =
    ACTION.exec(code.trim().replace(/\s+/g, " ")) ?? [];
  if (!isAction)
    throw badHistory("It is not an action of hold'em, such as p1 cc, p1 cbr 200 or d db Jc3d5c.");
  if (board !== undefined) return { type: "board", cards: cardsIn(board) };

  const seat = Number(dealtTo ?? player) - 1;
  if (!(seat >= 0 && seat < players)) throw badHistory(`The players are p1 to p${players}.`);
  if (hole !== undefined) return { type: "hole", seat, cards: twoCardsIn(hole) };
  if (shown !== undefined) return { type: "show", seat, cards: shown === "-" ? [] : twoCardsIn(shown) };
  if (amount !== undefined) return { type: "raise", seat, to: Number(amount) };
  return { type: BARE_ACTIONS[bare as keyof typeof BARE_ACTIONS], seat };
}

export function formatAction(action: PhhAction): string {
  if (action.type === "board") return `d db ${action.cards.join("")}`;
  const player = `p${action.seat + 1}`;
  switch (action.type) {
    case "hole":
      return `d dh ${player} ${action.cards.join("")}`;
    case "fold":
      return `${player} f`;
    case "check-or-call":
      return `${player} cc`;
    case "raise":
      return `${player} cbr ${action.to}`;
    case "show":
      return `${player} sm ${action.cards.join("") || "-"}`;
    case "muck":
      return `${player} sm`;
  }
}

export function badHistory(message: string): ParlourError {
  return new ParlourError("bad-record", message);
}

function cardsIn(text: string): string[] {
  const codes = codesIn(text);
  // It refuses a joker.
  codes.forEach(cardOf);
  return codes;
}

function twoCardsIn(text: string): string[] {
  const cards = cardsIn(text);
  if (cards.length !== 2) throw badHistory(`A hand of hold'em is two cards, not ${quoted(text)}.`);
  return cards;
}
