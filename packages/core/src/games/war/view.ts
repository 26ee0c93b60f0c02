import type { Seat, State } from "../../engine/types.ts";
import type { Battle } from "./battle.ts";
import type { WarOptions } from "./options.ts";
import type { FlipResult, Table } from "./table.ts";
import type { War } from "./types.ts";
import { winnerOf } from "./updates.ts";

export interface LaidCardView {
  /** A card's code, or null while it is face down. A spy is laid face down, and shown when it strikes. */
  readonly card: string | null;
  readonly isSpy: boolean;
  /** 0 for the battle's first flip, then the number of the war round. */
  readonly round: number;
}

export interface BattleView {
  /** Each seat's cards, in the order laid. */
  readonly laid: readonly (readonly LaidCardView[])[];
  readonly contenders: readonly Seat[];
  readonly warRounds: number;
  /** What the last flip came to, or null before the first. */
  readonly result: FlipResult | null;
  readonly winner: Seat | null;
  /** Whether `cardCounts` and `spoils` already include the cards in `laid`. */
  readonly isSettled: boolean;
  readonly spoilsWon: number;
}

/** Every seat sees the same. */
export interface WarView {
  readonly phase: War["phase"];
  /** The size of each downstack. */
  readonly cardCounts: readonly number[];
  /** How many cards wait for the winner of the next war. */
  readonly spoils: number;
  /** Settled battles, won or not. */
  readonly battles: number;
  /** Settled battles that had a war round. */
  readonly wars: number;
  /** Battles won by a spy. */
  readonly spies: number;
  /** The battle being fought, or else the last one. */
  readonly battle: BattleView;
  /** The options, without a fixed deal, which is a secret. */
  readonly options: Omit<WarOptions, "deal" | "spoils">;
}

export function viewOf({ value, context: table }: State<War>): WarView {
  const { players, levels, pickup, until, maxBattles } = table.options;
  return {
    phase: value,
    cardCounts: table.players.map((player) => player.cardCount),
    spoils: table.spoils.length,
    battles: table.battles,
    wars: table.wars,
    spies: table.spies,
    battle: battleView(table),
    options: { players, levels: [...levels], pickup, until, maxBattles },
  };
}

function battleView(table: Table): BattleView {
  const { battle, result } = table;
  return {
    laid: table.players.map((_, seat) => laidView(battle, seat)),
    contenders: battle.contenders.map(({ seat }) => seat),
    warRounds: battle.warRounds,
    result,
    winner: result === "rank" || result === "spy" ? winnerOf(table).seat : null,
    isSettled: battle.isPickedUp,
    spoilsWon: table.spoilsWon,
  };
}

function laidView(battle: Battle, seat: Seat): LaidCardView[] {
  return battle.laidBy(seat).map((laid) => {
    const isSpy = battle.isSpy(seat, laid);
    return { card: laid.faceUp || isSpy ? laid.card.code : null, isSpy, round: laid.round };
  });
}
