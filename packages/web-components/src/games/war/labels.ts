import type { BattleView, Seat, War } from "@parlour/core";
import type { Scene } from "../../element/index.ts";

const HEADLINES: Record<NonNullable<BattleView["result"]>, string | null> = {
  rank: null,
  war: "War!",
  spy: "A spy!",
  "spies-meet": "Stalemate",
  "only-jokers": "Stalemate",
  exhausted: "No cards left",
};

/** The few words in the middle of the table. */
export function headline({ view: { battle }, toMove, nameOf }: Scene<War>): string {
  if (battle.result === null) return "War";
  if (battle.winner === null || battle.result === "spy") return HEADLINES[battle.result] ?? "";
  return `${nameOf(battle.winner)} ${toMove === null ? "takes it" : "picks up"}`;
}

/** The small print over the headline. */
export function overline({ view: { battle, battles } }: Scene<War>): string {
  if (battle.result === null) return "Highest card wins";
  const number = `Battle ${battle.isSettled ? battles : battles + 1}`;
  return battle.warRounds > 0 ? `${number}, war round ${battle.warRounds}` : number;
}

/** What marks a seat out in the battle, in words as well as colour. */
export function badge({ view: { battle, cardCounts, spoils } }: Scene<War>, seat: Seat): string | null {
  // Until the cards are picked up, the spoils that a war has won are still counted as spoils.
  const spoilsWon = battle.spoilsWon + (battle.warRounds > 0 ? spoils : 0);
  if (battle.winner === seat) return `+${battle.laid.flat().length + spoilsWon}`;
  if (battle.result === "war" && battle.contenders.includes(seat)) return "At war";
  return cardCounts[seat] === 0 && (battle.isSettled || battle.laid[seat]?.length === 0) ? "Out" : null;
}
