import { at, type Seat, type Step, type Words } from "../../authoring.ts";
import type { Battlefield } from "./field/battlefield.ts";
import type { Showing, War, WarHappening } from "./types.ts";
import { winnerOf } from "./updates.ts";

export function opening({ players, spoils }: Battlefield): WarHappening[] {
  return [{ type: "dealt", cardCounts: players.map((player) => player.cardCount), spoils: spoils.length }];
}

export const happenings: Words<War>["happenings"] = {
  turnUpCards: ({ after }) => [
    {
      type: "turned-up",
      battle: after.battles + 1,
      showing: after.battle.contenders.map(({ seat }) => showing(after, seat)),
    },
  ],
  layWarCards: ({ before, after }) =>
    after.battle.contenders.map(({ seat, player }) => {
      const laid = at(before.players, seat).cardCount - player.cardCount;
      if (laid === 0) return { type: "card-stands", ...showing(after, seat) };
      return { type: "war-cards", faceDown: laid - 1, ...showing(after, seat) };
    }),
  declareWar: ({ after }) => warDeclared(after),
  winByRank: ({ after }) => [{ type: "won", ...showing(after, winnerOf(after).seat) }],
  winBySpy: ({ after }) => [{ type: "spy", seat: winnerOf(after).seat }],
  unmaskSpies: ({ after }) => [
    { type: "spies-meet", seats: after.battle.spymasters().map(({ seat }) => seat) },
  ],
  deadlockJokers: () => [{ type: "only-jokers" }],
  collectPot: (step) => [collected(step), ...knockedOut(step.after)],
  takeCardsBack: () => [{ type: "taken-back" }],
  abandonPot: ({ before, after }) => [
    { type: "abandoned", cards: after.spoils.length - before.spoils.length },
    ...knockedOut(after),
  ],
};

function showing({ battle }: Battlefield, seat: Seat): Showing {
  return { seat, card: battle.shownBy(seat).card.code };
}

function warDeclared(field: Battlefield): WarHappening[] {
  const { battle } = field;
  const leaders = battle.contenders.filter((rival) => battle.rankOf(rival) === battle.highestRank);
  const forcing = battle.contenders.filter((rival) => !leaders.includes(rival));
  return [
    {
      type: "war",
      contenders: battle.contenders.map(({ seat }) => seat),
      tied: leaders.length > 1 ? leaders.map(({ seat }) => showing(field, seat)) : [],
      twos: forcing.map(({ seat }) => seat),
    },
  ];
}

function collected({ before, after, event }: Step<War>): WarHappening {
  const { seat, player } = winnerOf(after);
  const cards = player.cardCount - winnerOf(before).player.cardCount - after.spoilsWon;
  return {
    type: "collected",
    seat,
    cards,
    spoils: after.spoilsWon,
    order: event.type === "collect" ? event.order : null,
  };
}

function knockedOut({ battle, players }: Battlefield): WarHappening[] {
  return players.flatMap((player, seat) =>
    player.hasEmptyDeck() && battle.laidBy(seat).length > 0 ? { type: "out", seat } : [],
  );
}
