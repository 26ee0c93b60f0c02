import type { Beginning } from "../../engine/input.ts";
import { at } from "../../engine/lists.ts";
import type { Random } from "../../engine/random.ts";
import { parseCard } from "../../pieces/card-text.ts";
import type { Card } from "../../pieces/card.ts";
import { Deck } from "../../pieces/deck.ts";
import { Battle } from "./battle.ts";
import type { WarOptions } from "./options.ts";
import { playerOfLevel, type WarLevel, type WarPlayer } from "./players.ts";

/** What a flip came to: a war, a win by rank or by a spy, one of the two stalemates, or no cards left to lay. */
export type FlipResult = "war" | "rank" | "spy" | "spies-meet" | "only-jokers" | "exhausted";

/** Where every card was between two battles. */
interface Position {
  readonly downstacks: readonly (readonly Card[])[];
  readonly spoils: readonly Card[];
}

/** The context of War's chart. */
export interface Table {
  readonly options: WarOptions;
  readonly random: Random;
  readonly players: readonly WarPlayer[];
  spoils: readonly Card[];
  /** The battle being fought, or else the last one. */
  readonly battle: Battle;
  /** Null before the first flip. */
  result: FlipResult | null;
  /** How many of the spoils went with the last battle's pot. */
  spoilsWon: number;
  battles: number;
  wars: number;
  spies: number;
  /** An earlier position, which a game that goes round in circles will pass again. */
  landmark: Position | null;
  ending: "out-of-cards" | "cycle" | "battle-limit" | null;
}

export function copyTable(table: Table): Table {
  const players = table.players.map((player) => player.clone());
  return {
    options: table.options,
    random: table.random.clone(),
    players,
    spoils: table.spoils,
    battle: table.battle.clone(players),
    result: table.result,
    spoilsWon: table.spoilsWon,
    battles: table.battles,
    wars: table.wars,
    spies: table.spies,
    landmark: table.landmark,
    ending: table.ending,
  };
}

export function dealTable({ options, random, sitter }: Beginning<WarOptions>): Table {
  const dealt = options.deal
    ? {
        downstacks: options.deal.map((cards) => cards.map(parseCard)),
        spoils: options.spoils?.map(parseCard) ?? [],
      }
    : shuffledDeal(options.levels, random);
  const players = options.levels.map((level, seat) =>
    playerOfLevel(level, sitter(seat), at(dealt.downstacks, seat)),
  );
  return {
    options,
    random,
    players,
    spoils: dealt.spoils,
    battle: new Battle(players),
    result: null,
    spoilsWon: 0,
    battles: 0,
    wars: 0,
    spies: 0,
    landmark: dealt,
    ending: null,
  };
}

export function deckFor(levels: readonly WarLevel[]): Deck {
  return new Deck(levels.includes("advanced") ? "with-jokers" : "full");
}

/** One card at a time round the table, for as long as everyone can have one. */
function shuffledDeal(levels: readonly WarLevel[], random: Random): Position {
  const deck = deckFor(levels);
  deck.shuffle(random);
  const downstacks = levels.map((): Card[] => []);
  while (deck.size >= downstacks.length) for (const downstack of downstacks) downstack.push(deck.draw());
  return { downstacks, spoils: deck.cards };
}
