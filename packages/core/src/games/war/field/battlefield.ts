import { at, Deck, parseCard, type Beginning, type Card, type Random } from "../../../authoring.ts";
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
export interface Battlefield {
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

export function copyBattlefield(field: Battlefield): Battlefield {
  const players = field.players.map((player) => player.clone());
  return {
    options: field.options,
    random: field.random.clone(),
    players,
    spoils: field.spoils,
    battle: field.battle.clone(players),
    result: field.result,
    spoilsWon: field.spoilsWon,
    battles: field.battles,
    wars: field.wars,
    spies: field.spies,
    landmark: field.landmark,
    ending: field.ending,
  };
}

export function dealBattlefield({ options, random, holder }: Beginning<WarOptions>): Battlefield {
  const dealt = options.deal
    ? {
        downstacks: options.deal.map((cards) => cards.map(parseCard)),
        spoils: options.spoils?.map(parseCard) ?? [],
      }
    : shuffledDeal(options.levels, random);
  const players = options.levels.map((level, seat) =>
    playerOfLevel(level, holder(seat), at(dealt.downstacks, seat)),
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
