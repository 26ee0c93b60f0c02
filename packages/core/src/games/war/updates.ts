import { at, highFirst, lowFirst, shuffleInPlace, type Card } from "../../authoring.ts";
import type { Contender } from "./field/battle.ts";
import type { Battlefield } from "./field/battlefield.ts";
import { canCycle } from "./guards.ts";
import type { WarEvent } from "./notation.ts";

// What War's rules do to the battlefield. Each changes the draft that it is given.

export function turnUpCards(field: Battlefield): void {
  field.spoilsWon = 0;
  field.battle.open();
}

export function layWarCards({ battle }: Battlefield): void {
  battle.fightWarRound();
}

export function dropBeaten({ battle }: Battlefield): void {
  const { highestRank } = battle;
  battle.narrowTo((contender) => battle.rankOf(contender) === highestRank || battle.forcesWar(contender));
}

export function declareWar(field: Battlefield): void {
  field.result = "war";
}

export function winByRank(field: Battlefield): void {
  field.result = "rank";
}

export function winBySpy(field: Battlefield): void {
  const [spymaster] = field.battle.spymasters();
  field.battle.narrowTo((contender) => contender === spymaster);
  field.result = "spy";
  field.spies++;
}

export function unmaskSpies(field: Battlefield): void {
  field.result = "spies-meet";
}

export function deadlockJokers(field: Battlefield): void {
  field.result = "only-jokers";
}

export function collectPot(field: Battlefield, event: WarEvent): void {
  const { battle, options } = field;
  const winner = winnerOf(field);
  const cards = battle.potFrom(options.pickup === "winner-first" ? winner.seat : 0);
  if (battle.warRounds > 0) {
    cards.push(...field.spoils);
    field.spoilsWon = field.spoils.length;
    field.spoils = [];
  }
  for (const card of inPickupOrder(field, cards, event)) winner.player.addCard(card);
  closeBattle(field);
}

export function takeCardsBack(field: Battlefield, event: WarEvent): void {
  field.players.forEach((player, seat) => {
    const laid = field.battle.laidBy(seat).map(({ card }) => card);
    for (const card of inPickupOrder(field, laid, event)) player.addCard(card);
  });
  closeBattle(field);
}

export function abandonPot(field: Battlefield): void {
  field.result = "exhausted";
  field.spoils = [...field.spoils, ...field.battle.potFrom(0)];
  closeBattle(field);
}

/** Brent's method: the landmark moves up after battles 1, 2, 4, 8 and so on, so any cycle comes to fit behind it. */
export function moveLandmark(field: Battlefield): void {
  const isPowerOfTwo = (field.battles & (field.battles - 1)) === 0;
  if (!isPowerOfTwo || !canCycle(field)) return;
  field.landmark = { downstacks: field.players.map((player) => player.downstack), spoils: field.spoils };
}

export function endWith(ending: NonNullable<Battlefield["ending"]>): (field: Battlefield) => void {
  return (field) => {
    field.ending = ending;
  };
}

/** The one contender left in a battle that has been won. */
export function winnerOf({ battle }: Battlefield): Contender {
  return at(battle.contenders, 0);
}

function inPickupOrder({ options, random }: Battlefield, cards: Card[], event: WarEvent): Card[] {
  const order = event.type === "collect" ? event.order : options.pickup;
  if (order === "shuffled") return shuffleInPlace(cards, random);
  if (order === "high-first") return cards.sort(highFirst);
  if (order === "low-first") return cards.sort(lowFirst);
  return cards;
}

function closeBattle(field: Battlefield): void {
  field.battle.clearAway();
  field.battles++;
  if (field.battle.warRounds > 0) field.wars++;
}
