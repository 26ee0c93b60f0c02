import { caller, playGame } from "@parlour/bots";
import { holdem, type GameRecord, type Holdem } from "@parlour/core";

/** Six seats check and call every hand to a showdown, which takes 25 moves. */
export async function calledDown(hands: number): Promise<GameRecord<Holdem>> {
  const options = { players: 6, stacks: 1_000_000, hands };
  const seats = Array.from({ length: options.players }, () => caller);
  return (await playGame(holdem, { seats, options, maxMoves: 25 * hands })).record;
}
