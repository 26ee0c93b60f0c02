// At a keyboard, an amount is typed as the table shows it. A pipe gives whole chips, as a record does.

import { ParlourError, readNumber } from "@parlour/core";
import { pickedIn, tidied } from "@parlour/core/internal";
import { WrongAnswer } from "../terminal/input/questions.ts";
import { localisedMessage } from "../terminal/language.ts";
import type { Narrator } from "./narrator.ts";
import type { Frontend } from "./frontend.ts";

const WORDS_AND_AMOUNT = /^(\p{L}[^\d.,+-]*)([\d.,+-].*)$/u;
const ONLY_A_NUMBER = /^[\d\s.,+-]+$/;

/** Turns a typed move into the notation, with any amount in whole chips. Throws a `WrongAnswer` for one that won't do. */
export function readTypedMove({ narrator }: Frontend, typed: string): string {
  const { decimals } = narrator;
  const { amount } = narrator.state;
  const asTyped = narrator.moveNamed(typed);
  const [, words, figure] = WORDS_AND_AMOUNT.exec(typed.trim()) ?? [];
  if (words === undefined || figure === undefined) return asTyped;
  const withAmount = (count: number): string => narrator.moveNamed(`${words}${count}`);

  if (!amount) {
    // No amount is on offer, which the game can explain once it can read the move.
    const isUnread = decimals > 0 && !canonical(narrator, asTyped);
    const { value } = readNumber(figure, narrator.language, { decimals });
    return isUnread && value !== undefined ? withAmount(value) : asTyped;
  }
  const takesAmount = canonical(narrator, withAmount(amount.min)) === `${amount.move} ${amount.min}`;
  // A game may have spellings of its own, such as "bet 50%".
  if (!takesAmount || (!ONLY_A_NUMBER.test(figure) && canonical(narrator, asTyped))) return asTyped;
  const { value, refusal } = readNumber(figure, narrator.language, { ...amount, decimals });
  if (refusal) throw new WrongAnswer(localisedMessage(refusal));
  return `${amount.move} ${value}`;
}

/** The things of a pick may be typed alone, as `3h 6h Qh`. Any other answer stays as it is. */
export function withPickWord({ narrator }: Frontend, typed: string): string {
  const { pick } = narrator.state;
  if (!pick || narrator.isOffered(typed)) return typed;
  const whole = `${pick.move} ${typed}`;
  if (narrator.isOffered(whole)) return whole;
  // Several words that are no move are taken for a faulty pick, whose refusal says what is wrong with it.
  const isUnread = typed.includes(" ") && canonical(narrator, narrator.moveNamed(typed)) === undefined;
  return isUnread && pickedIn(canonical(narrator, narrator.moveNamed(whole)) ?? "", pick) ? whole : typed;
}

/** The game's own spelling of a move, be it legal or not. Nothing for text that is no move. */
function canonical({ words: { notation }, state }: Narrator, text: string): string | undefined {
  const tidy = tidied(text, notation);
  try {
    return notation.format(notation.parse(notation.spellOut?.(tidy, state) ?? tidy));
  } catch (error) {
    if (error instanceof ParlourError) return undefined;
    throw error;
  }
}
