import { listed, quoted } from "../../basics/english.ts";
import { phrasebook } from "../../language/phrasebook.ts";

const MOST_MOVES_LISTED = 9;

/** Why a move is refused, where its game has nothing more exact to say. */
export const refereePhrases = phrasebook("referee", {
  tooLong: (start: string) => `${start} is too long to be a move.`,
  gameOver: (typed: unknown) => `The game is over, so ${quoted(typed)} can't be played.`,
  outOfRange: (move: string, min: number, max: number) =>
    `${quoted(move)} can't be played: the amount is from ${min} to ${max}.`,
  mustPick: (count: number, example: string) => `Pick ${count} first, as in ${quoted(example)}.`,
  pickCount: (count: number, picked: number) => `Pick ${count}, not ${picked}.`,
  pickedTwice: (thing: string) => `${quoted(thing)} is picked too often.`,
  notOnOffer: (thing: string) => `${quoted(thing)} is not yours to pick.`,
  notNow: (move: string, legal: readonly string[]) =>
    `${quoted(move)} can't be played now.${legal.length <= MOST_MOVES_LISTED ? ` Play ${listed(legal.map(quoted), "or")}.` : ""}`,
});
