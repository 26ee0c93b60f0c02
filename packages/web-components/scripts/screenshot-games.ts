// The positions in the manual's pictures. Each comes from a real game, so a picture can't show what the rules wouldn't allow.

import { botsFor, playGame, shark } from "@parlour/bots";
import { at, hearts, holdem, type GameRecord, Session } from "@parlour/core";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];

/** The first hand between six sharks in which three see the river, up to the first seat's decision there. */
export async function river(): Promise<GameRecord> {
  for (let seed = 0; ; seed++) {
    const seats = Array.from({ length: 6 }, () => shark);
    const { record } = await playGame(holdem, {
      seats,
      seed: String(seed),
      options: { players: 6, hands: 1 },
    });
    const options = { ...record.options, hands: 20 };
    const session = new Session(holdem, {
      options,
      seed: record.seed,
      names: NAMES,
      seats: record.seats.with(0, "human"),
    });
    for (const move of record.moves) {
      const { street, toMove, toCall, inHand } = session.view(0);
      if (street === "river" && toMove === 0 && toCall > 0 && inHand.filter(Boolean).length > 2)
        return session.record;
      session.play(move);
    }
  }
}

/** The first hand of Hearts that comes to the first seat's turn after `moves` moves, counting the deal and the four passes. */
export async function heartsAfter(moves: number): Promise<GameRecord> {
  const dodger = at(botsFor(hearts), 0);
  for (let seed = 1; ; seed++) {
    const { record } = await playGame(hearts, {
      seats: [dodger, dodger, dodger, dodger],
      seed: String(seed),
      options: { hands: 1 },
    });
    const session = new Session(hearts, {
      seed: record.seed,
      names: NAMES.slice(0, 4),
      seats: record.seats.with(0, "human"),
    });
    for (const move of record.moves.slice(0, moves)) session.play(move);
    if (session.toMove === 0) return session.record;
  }
}

export const connectFourOpening = {
  version: 1,
  game: "connect-four",
  names: NAMES.slice(0, 2),
  moves: ["4", "4", "5", "3", "3", "6", "2", "5"],
};
