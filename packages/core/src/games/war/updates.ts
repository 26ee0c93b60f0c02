import { at } from "../../engine/lists.ts";
import { highFirst, lowFirst, type Card } from "../../pieces/card.ts";
import type { Contender } from "./battle.ts";
import { canCycle } from "./guards.ts";
import type { WarEvent } from "./notation.ts";
import type { Table } from "./table.ts";

// What War's rules do to the table. Each changes the draft that it is given.

export function turnUpCards(table: Table): void {
  table.spoilsWon = 0;
  table.battle.open();
}

export function layWarCards({ battle }: Table): void {
  battle.fightWarRound();
}

export function dropBeaten({ battle }: Table): void {
  const leader = battle.leader();
  const highest = battle.rankOf(leader);
  battle.narrowTo(leader, (rival) => battle.rankOf(rival) === highest || battle.forcesWar(rival));
}

export function declareWar(table: Table): void {
  table.result = "war";
}

export function winByRank(table: Table): void {
  table.result = "rank";
}

export function winBySpy(table: Table): void {
  table.battle.narrowTo(at(table.battle.spymasters(), 0), () => false);
  table.result = "spy";
  table.spies++;
}

export function unmaskSpies(table: Table): void {
  table.result = "spies-meet";
}

export function deadlockJokers(table: Table): void {
  table.result = "only-jokers";
}

export function collectPot(table: Table, event: WarEvent): void {
  const { battle, options } = table;
  const winner = winnerOf(table);
  const cards = battle.potFrom(options.pickup === "winner-first" ? winner.seat : 0);
  if (battle.warRounds > 0) {
    cards.push(...table.spoils);
    table.spoilsWon = table.spoils.length;
    table.spoils = [];
  }
  for (const card of inPickupOrder(table, cards, event)) winner.player.addCard(card);
  closeBattle(table);
}

export function takeCardsBack(table: Table, event: WarEvent): void {
  table.players.forEach((player, seat) => {
    const laid = table.battle.laidBy(seat).map(({ card }) => card);
    for (const card of inPickupOrder(table, laid, event)) player.addCard(card);
  });
  closeBattle(table);
}

export function abandonPot(table: Table): void {
  table.result = "exhausted";
  table.spoils = [...table.spoils, ...table.battle.potFrom(0)];
  closeBattle(table);
}

/** Brent's method: the landmark moves up after battles 1, 2, 4, 8 and so on, so any cycle comes to fit behind it. */
export function moveLandmark(table: Table): void {
  const isPowerOfTwo = (table.battles & (table.battles - 1)) === 0;
  if (!isPowerOfTwo || !canCycle(table)) return;
  table.landmark = { downstacks: table.players.map((player) => player.downstack), spoils: table.spoils };
}

export function endWith(ending: NonNullable<Table["ending"]>): (table: Table) => void {
  return (table) => {
    table.ending = ending;
  };
}

/** The one contender left in a battle that has been won. */
export function winnerOf({ battle }: Table): Contender {
  return at(battle.contenders, 0);
}

function inPickupOrder({ options, random }: Table, cards: Card[], event: WarEvent): Card[] {
  const order = event.type === "collect" ? event.order : options.pickup;
  if (order === "shuffled") return random.shuffle(cards);
  if (order === "high-first") return cards.sort(highFirst);
  if (order === "low-first") return cards.sort(lowFirst);
  return cards;
}

function closeBattle(table: Table): void {
  table.battle.clearAway();
  table.battles++;
  if (table.battle.warRounds > 0) table.wars++;
}
