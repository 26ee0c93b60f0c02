import { at, JOKER_VALUE } from "../../authoring.ts";
import type { Battlefield } from "./field/battlefield.ts";

// The questions that War's rules ask. The chart asks them in order.

interface Asked {
  context: Battlefield;
}

export function spyStrikes({ context: { battle } }: Asked): boolean {
  return battle.spymasters().length === 1;
}

export function spiesMeet({ context: { battle } }: Asked): boolean {
  return battle.spymasters().length > 1;
}

export function onlyJokersShow({ context: { battle } }: Asked): boolean {
  for (const contender of battle.contenders) if (battle.rankOf(contender) !== JOKER_VALUE) return false;
  return true;
}

export function oneContenderLeft({ context: { battle } }: Asked): boolean {
  return battle.contenders.length === 1;
}

export function contendersAreExhausted({ context: { battle } }: Asked): boolean {
  return !battle.contenders.some(({ seat }) => battle.laidInThisFlip(seat));
}

export function pickupIsFixed({ context: { options } }: Asked): boolean {
  return options.pickup !== "choose";
}

export function outOfCards({ context: { options, players } }: Asked): boolean {
  let standing = 0;
  for (const player of players) if (!player.hasEmptyDeck()) standing++;
  return options.until === "first-out" ? standing < players.length : standing <= 1;
}

export function positionRepeats({ context: field }: Asked): boolean {
  const { landmark, players, spoils } = field;
  return (
    canCycle(field) &&
    landmark !== null &&
    players.every((player, seat) => player.holdsExactly(at(landmark.downstacks, seat))) &&
    spoils.every((card, index) => landmark.spoils[index]?.compare(card) === 0)
  );
}

export function battleLimitReached({ context: { battles, options } }: Asked): boolean {
  return battles >= options.maxBattles;
}

/** Only with no chance and no choice does the same position mean the same future. */
export function canCycle({ options: { pickup } }: Battlefield): boolean {
  return pickup === "seat-order" || pickup === "winner-first";
}
