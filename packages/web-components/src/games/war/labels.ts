import type { Seat, War } from "@parlour/core";
import { shortName, type Scene } from "../../element/index.ts";
import { warPhrases } from "./phrases.ts";

/** The few words in the middle of the table. */
export function headline({ view: { battle }, toMove, nameOf, language }: Scene<War>): string {
  const say = warPhrases.in(language);
  const { result, winner } = battle;
  if (result === "war" || result === "spy" || result === "exhausted") return say[result];
  if (winner === null) return result ? say.stalemate : say.title;
  return (toMove === null ? say.takesIt : say.picksUp)(shortName(nameOf(winner)));
}

/** The small print over the headline. */
export function overline({ view: { battle, battles }, language }: Scene<War>): string {
  const say = warPhrases.in(language);
  return battle.result ? say.battle(battle.isSettled ? battles : battles + 1, battle.warRounds) : say.aim;
}

/** What marks a seat out in the battle, in words as well as colour. */
export function badge(
  { view: { battle, cardCounts, spoils }, language }: Scene<War>,
  seat: Seat,
): string | null {
  const say = warPhrases.in(language);
  // Until the cards are picked up, the spoils that a war has won are still counted as spoils.
  const spoilsWon = battle.spoilsWon + (battle.warRounds > 0 ? spoils : 0);
  if (battle.winner === seat) return `+${battle.laid.flat().length + spoilsWon}`;
  if (battle.result === "war" && battle.contenders.includes(seat)) return say.atWar;
  return cardCounts[seat] === 0 && (battle.isSettled || battle.laid[seat]?.length === 0) ? say.out : null;
}
