import { at, type Beginning, type Random, type Seat } from "../../authoring.ts";
import type { DiceOptions } from "./options.ts";
import { DicePlayer } from "./player.ts";

/** The context of the dice chart. */
export interface Duel {
  readonly options: DiceOptions;
  readonly random: Random;
  readonly players: readonly [DicePlayer, DicePlayer];
  rounds: number;
  /** Null before the first round, and after a tie. */
  roundWinner: Seat | null;
  /** How often each face has come up, from the one to the six. */
  readonly faceCounts: number[];
}

export function beginDuel({ options, random, holder }: Beginning<DiceOptions>): Duel {
  return {
    options,
    random,
    players: [new DicePlayer(holder(0), options.counter), new DicePlayer(holder(1), options.counter)],
    rounds: 0,
    roundWinner: null,
    faceCounts: [0, 0, 0, 0, 0, 0],
  };
}

export function copyDuel({ options, random, players, rounds, roundWinner, faceCounts }: Duel): Duel {
  return {
    options,
    random: random.clone(),
    players: [players[0].clone(), players[1].clone()],
    rounds,
    roundWinner,
    faceCounts: faceCounts.slice(),
  };
}

export function rollDice(duel: Duel): void {
  duel.rounds++;
  for (const player of duel.players) {
    const face = player.roll(duel.random);
    duel.faceCounts[face - 1] = at(duel.faceCounts, face - 1) + 1;
  }
}

/** How much higher seat 0's die is than seat 1's. */
export function lead({ players }: Duel): number {
  return (players[0].die.value ?? 0) - (players[1].die.value ?? 0);
}

export function callTie(duel: Duel): void {
  duel.roundWinner = null;
}

export function moveCounters(duel: Duel): void {
  const winner = lead(duel) > 0 ? 0 : 1;
  duel.roundWinner = winner;
  at(duel.players, winner).decrement();
  at(duel.players, 1 - winner).increment();
}
