import type { StateValueFrom } from "xstate";
import type { Seat, State } from "../../authoring.ts";
import type { Battle } from "./field/battle.ts";
import type { Battlefield, FlipResult } from "./field/battlefield.ts";
import type { WarOptions } from "./field/options.ts";
import type { machine } from "./machine.ts";
import { winnerOf } from "./updates.ts";

type Phase = StateValueFrom<typeof machine>;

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
  /** The seats that are still in the battle. */
  readonly contenders: readonly Seat[];
  readonly warRounds: number;
  /** The result of the last flip, or null before the first. */
  readonly result: FlipResult | null;
  readonly winner: Seat | null;
  /** Whether `cardCounts` and `spoils` already include the cards in `laid`. */
  readonly isSettled: boolean;
  /** How many cards the winner took from the spoils. */
  readonly spoilsWon: number;
}

/** Every seat sees the same. */
export interface WarView {
  /** The name of the current state in the game's chart. */
  readonly phase: Phase;
  /** How many cards each seat has in its face-down stack. */
  readonly cardCounts: readonly number[];
  /** How many cards wait for the winner of the next war. */
  readonly spoils: number;
  /** How many battles have ended, with or without a winner. */
  readonly battles: number;
  /** How many of those battles went to war. */
  readonly wars: number;
  /** How many battles were won by a spy. */
  readonly spies: number;
  /** The battle being fought, or else the last one. */
  readonly battle: BattleView;
  /** The options, without a fixed deal, which is a secret. */
  readonly options: Omit<WarOptions, "deal" | "spoils">;
}

export function viewOf({ value, context: field }: State<{ phase: Phase; context: Battlefield }>): WarView {
  const { players, levels, pickup, until, maxBattles } = field.options;
  return {
    phase: value,
    cardCounts: field.players.map((player) => player.cardCount),
    spoils: field.spoils.length,
    battles: field.battles,
    wars: field.wars,
    spies: field.spies,
    battle: battleView(field),
    options: { players, levels: [...levels], pickup, until, maxBattles },
  };
}

function battleView(field: Battlefield): BattleView {
  const { battle, result } = field;
  return {
    laid: field.players.map((_, seat) => laidView(battle, seat)),
    contenders: battle.contenders.map(({ seat }) => seat),
    warRounds: battle.warRounds,
    result,
    winner: result === "rank" || result === "spy" ? winnerOf(field).seat : null,
    isSettled: battle.isPickedUp,
    spoilsWon: field.spoilsWon,
  };
}

function laidView(battle: Battle, seat: Seat): LaidCardView[] {
  return battle.laidBy(seat).map((laid) => {
    const isSpy = battle.isSpy(seat, laid);
    return { card: laid.faceUp || isSpy ? laid.card.code : null, isSpy, round: laid.round };
  });
}
