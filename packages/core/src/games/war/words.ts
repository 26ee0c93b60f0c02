import {
  at,
  Card,
  counted,
  listed,
  parseCard,
  pluralOfValue,
  type NameOf,
  type Outcome,
  type Words,
} from "../../authoring.ts";
import type { WarOptions } from "./field/options.ts";
import type { WarLevel } from "./field/players.ts";
import { happenings, opening } from "./happenings.ts";
import { notation } from "./notation.ts";
import type { Showing, War, WarHappening } from "./types.ts";
import type { WarView } from "./view.ts";

export const words = {
  title: "War",
  summary: "Turn up cards, and the highest takes them. A tie means war.",
  howToPlay: rulesOf(null),
  rulesInForce: rulesOf,
  question: (_view, name) => `${name}, in which order will you pick up the cards?`,
  notation,
  opening,
  happenings,
  tell,
  verdict,
} satisfies Words<War>;

/** Without options, it tells every variant. */
function rulesOf(options: WarOptions | null): string[] {
  const has = (level: WarLevel): boolean => options?.levels.includes(level) ?? true;
  const pickups = {
    shuffled: "Won cards are shuffled, and go under the downstack.",
    "seat-order": "Won cards go under the downstack in the order of the seats.",
    "winner-first": "Won cards go under the downstack, the winner's own first.",
    choose: "The winner chooses the order in which won cards go under the downstack.",
  };
  const endings = { "first-out": "someone runs out of cards", "last-standing": "only one player has cards" };
  const ending = options
    ? endings[options.until]
    : `${endings["first-out"]} (or, with last-standing, when only one has any)`;
  return [
    "The deck is split evenly into face-down downstacks, and any cards left over are the spoils. In each battle " +
      "everyone turns up a card, and the highest takes them all. Aces are high, and suits never count.",
    "A tie for highest is a war: each of those players lays three cards face down and one face up, and the " +
      "highest wins the lot, spoils included. A player who is short turns up their last card, and one with none " +
      "left stands on the card already showing.",
    has("intermediate") && "An intermediate player's two goes to war with any higher card.",
    has("advanced") &&
      "An advanced player's two goes to war with any higher card, and their face-down jokers are spies, which win the " +
        "war outright. A face-up joker is the lowest card. If two players' spies meet, or only jokers show, it is a " +
        "stalemate and everyone takes their cards back.",
    options && pickups[options.pickup],
    `The game ends when ${ending}, or ${options ? `after ${counted(options.maxBattles, "battle")}` : "at the battle limit"}. ` +
      "The most cards win. A game that comes round to an earlier position is a draw.",
  ].filter((paragraph) => typeof paragraph === "string");
}

const ORDER_WORDS = {
  "high-first": ", highest first",
  "low-first": ", lowest first",
  shuffled: ", shuffled",
};

function tell(happening: WarHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "dealt":
      return tellDeal(happening, nameOf);
    case "turned-up": {
      const verb = (index: number): string => (index === 0 ? " turns up" : "");
      const cards = happening.showing.map(
        (shown, index) => `${nameOf(shown.seat)}${verb(index)} ${cardOf(shown)}`,
      );
      return `Battle ${happening.battle}: ${listed(cards)}.`;
    }
    case "war-cards": {
      const { faceDown, seat } = happening;
      if (faceDown === 0) return `${nameOf(seat)} turns up their last card, ${cardOf(happening)}.`;
      return `${nameOf(seat)} lays ${counted(faceDown, "card")} face down and turns up ${cardOf(happening)}.`;
    }
    case "card-stands":
      return `${nameOf(happening.seat)} has no cards to lay, and stands on ${cardOf(happening)}.`;
    case "war":
      return tellWar(happening, nameOf);
    case "won":
      return `${nameOf(happening.seat)} wins with ${cardOf(happening)}.`;
    case "spy":
      return `A spy! ${nameOf(happening.seat)} laid a joker face down, and wins the war outright.`;
    case "spies-meet":
      return `Stalemate: ${listed(happening.seats.map(nameOf))} both laid a spy.`;
    case "only-jokers":
      return "Stalemate: only jokers are showing.";
    case "collected": {
      const { seat, cards, spoils, order } = happening;
      const andSpoils = spoils > 0 ? ` and ${spoils} from the spoils` : "";
      return `${nameOf(seat)} takes ${counted(cards, "card")}${andSpoils}${order ? ORDER_WORDS[order] : ""}.`;
    }
    case "taken-back":
      return "Everyone takes their own cards back.";
    case "abandoned":
      return `The contenders have no cards left to fight with, so ${happening.cards} cards join the spoils.`;
    case "out":
      return `${nameOf(happening.seat)} is out of cards.`;
  }
}

function cardOf({ card }: Showing): string {
  return `${card === Card.JOKER.code ? "a" : "the"} ${parseCard(card).name}`;
}

function tellDeal({ cardCounts, spoils }: WarHappening & { type: "dealt" }, nameOf: NameOf): string {
  const deal =
    new Set(cardCounts).size === 1
      ? `Each player is dealt ${counted(at(cardCounts, 0), "card")}.`
      : `${listed(cardCounts.map((count, seat) => `${nameOf(seat)} is dealt ${counted(count, "card")}`))}.`;
  return spoils > 0
    ? `${deal} The winner of the first war takes the spoils: ${counted(spoils, "card")}.`
    : deal;
}

function tellWar({ contenders, tied, twos }: WarHappening & { type: "war" }, nameOf: NameOf): string {
  const causes: string[] = [];
  if (tied[0]) {
    const ranks = pluralOfValue(parseCard(tied[0].card).value);
    causes.push(`${listed(tied.map(({ seat }) => nameOf(seat)))} tie with ${ranks}`);
  }
  if (twos.length > 0) {
    const against = tied[0]
      ? ""
      : ` on ${listed(contenders.filter((seat) => !twos.includes(seat)).map(nameOf))}`;
    const owners = listed(twos.map((seat) => `${nameOf(seat)}'s`));
    causes.push(`${owners} ${twos.length > 1 ? "twos force" : "two forces"} an automatic war${against}`);
  }
  return `War! ${causes.join(", and ")}.`;
}

function verdict({ winners, reason }: Outcome, { battles, cardCounts }: WarView, nameOf: NameOf): string {
  const after = `after ${reason === "battle-limit" ? "the limit of " : ""}${counted(battles, "battle")}`;
  if (reason === "cycle")
    return `The game is a draw ${after}: the cards have come round to an earlier position.`;
  const most = counted(Math.max(...cardCounts), "card");
  if (winners.length === 0) return `The game is a draw ${after}, with ${most} each.`;
  const names = listed(winners.map(nameOf));
  return winners.length === 1
    ? `${names} wins the game with ${most}, ${after}.`
    : `${names} share the game with ${most} each, ${after}.`;
}
