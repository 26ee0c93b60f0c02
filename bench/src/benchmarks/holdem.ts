import assert from "node:assert/strict";
import { holdem, odds, type Holdem, type HoldemView, type Stepper } from "@parlour/core";
import { TexasHoldem } from "poker-odds-calc";
import { Table } from "poker-ts";
import { race, type Row } from "../measure.ts";

type PeerTable = InstanceType<typeof Table>;

const SEATS = [0, 1, 2, 3, 4, 5];
const STACK = 1_000_000;
const HANDS = 500;
/** A pot of 60 splits evenly among any number of winners, so the two need not agree on odd chips. */
const BLINDS = { smallBlind: 5, bigBlind: 10 };
const OPTIONS = { players: SEATS.length, stacks: STACK, blinds: Object.values(BLINDS) };

export function acesAgainstKings(): Promise<Row> {
  const boards = 1_712_304;
  const checked = (counts: readonly number[]): number => {
    assert.deepEqual(counts, [1_410_336, 9_308, 292_660, 9_308]);
    return boards;
  };
  return race(
    "odds",
    "boards/s",
    () => checked(odds(["As Ah", "Ks Kh"]).hands.flatMap(({ wins, ties }) => [wins, ties])),
    {
      "poker-odds-calc"() {
        const table = new TexasHoldem().addPlayer(["As", "Ah"]).addPlayer(["Ks", "Kh"]).exhaustive();
        return checked(
          table
            .calculate()
            .getPlayers()
            .flatMap((player) => [player.getWins(), player.getTies()]),
        );
      },
    },
  );
}

/** Each asks what is legal before every move, as a program that plays would. */
function callDown(game: Stepper<Holdem>): HoldemView {
  while (game.moves.length > 0) game.play(game.moves[0] ?? "");
  return game.view();
}

function peerTable(): PeerTable {
  const table = new Table(BLINDS, SEATS.length);
  for (const seat of SEATS) table.sitDown(seat, STACK);
  return table;
}

function peerCallDown(table: PeerTable): void {
  while (!table.areBettingRoundsCompleted()) {
    while (table.isBettingRoundInProgress()) {
      table.actionTaken(table.legalActions().actions.includes("check") ? "check" : "call");
    }
    table.endBettingRound();
  }
}

function stacksOf(table: PeerTable): number[] {
  return table
    .seats()
    .slice(0, SEATS.length)
    .map((seat) => seat?.stack ?? 0);
}

/**
 * poker-ts can't be given cards or a seed, so Parlour is given the cards that it dealt. It misranks some full houses
 * and fours of a kind, so a hand that has either is left out.
 */
function checkSameStacks(hands: number): void {
  const codes = (cards: ReturnType<PeerTable["communityCards"]> | null): string[] =>
    (cards ?? []).map(({ rank, suit }) => rank + suit.charAt(0));
  for (let hand = 0; hand < hands; hand++) {
    const table = peerTable();
    table.startHand();
    peerCallDown(table);
    const cards = {
      deal: table.holeCards().slice(0, SEATS.length).map(codes),
      board: codes(table.communityCards()),
    };
    table.showdown();
    const { stacks, showdown } = callDown(holdem.start({ options: { ...OPTIONS, ...cards, hands: 1 } }));
    if (
      showdown?.some(
        (ranking) => ranking?.category === "full-house" || ranking?.category === "four-of-a-kind",
      )
    )
      continue;
    assert.deepEqual(stacks, stacksOf(table), JSON.stringify(cards));
  }
}

export function handsToShowdown(): Promise<Row> {
  checkSameStacks(2_000);
  const checked = (stacks: readonly number[]): number => {
    assert.equal(
      stacks.reduce((sum, chips) => sum + chips),
      SEATS.length * STACK,
    );
    return HANDS;
  };
  let seed = 0;
  const options = { ...OPTIONS, hands: HANDS };
  return race(
    "holdem-hands",
    "hands/s",
    () => checked(callDown(holdem.start({ options, seed: String(seed++) })).stacks),
    {
      "poker-ts"() {
        const table = peerTable();
        for (let hand = 0; hand < HANDS; hand++) {
          table.startHand();
          peerCallDown(table);
          table.showdown();
        }
        return checked(stacksOf(table));
      },
    },
  );
}
