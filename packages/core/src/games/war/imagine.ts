import {
  at,
  Card,
  Deck,
  FRESH_CARDS,
  parseCard,
  range,
  type Random,
  type Seat,
  type State,
} from "../../authoring.ts";
import { Battle, type LaidCard } from "./field/battle.ts";
import { deckFor } from "./field/battlefield.ts";
import { playerOfLevel, type WarPlayer } from "./field/players.ts";
import type { War } from "./types.ts";
import type { BattleView, WarView } from "./view.ts";

/** Keeps the cards on the table where they are, and deals everything unseen afresh. */
export function imagine(view: WarView, _seat: Seat | null, random: Random): State<War> {
  const players = view.options.levels.map((level, seat) =>
    playerOfLevel(level, { name: `Player ${seat + 1}` }, []),
  );
  const unseen = random.shuffle(unseenCards(view));
  const laid = imagineLaid(view.battle, players, unseen);
  // The face-down cards were taken from the front, skipping jokers, so what is left needs another shuffle.
  const deck = Deck.of(random.shuffle(unseen));
  const toppedUp = (known: Card[], size: number): Card[] => [
    ...range(size - known.length).map(() => deck.draw()),
    ...random.shuffle(known),
  ];

  players.forEach((player, seat) => {
    for (const card of toppedUp(pickedUpBy(seat, view.battle, laid), at(view.cardCounts, seat)))
      player.addCard(card);
  });
  const battle = Battle.resumed(players, laid, view.battle.contenders, view.battle.warRounds);
  const spoils = toppedUp(view.battle.result === "exhausted" ? battle.potFrom(0) : [], view.spoils);
  if (view.battle.isSettled) battle.clearAway();

  const { options, battles, wars, spies } = view;
  const { result, spoilsWon } = view.battle;
  return {
    value: view.phase,
    context: {
      options,
      random: random.split(),
      players,
      spoils,
      battle,
      result,
      spoilsWon,
      battles,
      wars,
      spies,
      landmark: null,
      ending: null,
    },
  };
}

function unseenCards({ battle, cardCounts, options, spoils }: WarView): Card[] {
  const onTable = battle.laid.flat();
  const inPlay = cardCounts.reduce(
    (sum, count) => sum + count,
    spoils + (battle.isSettled ? 0 : onTable.length),
  );
  // A fixed deal may hold jokers at any level.
  const unseen = (inPlay > FRESH_CARDS.length ? new Deck("with-jokers") : deckFor(options.levels)).cards;
  for (const { card } of onTable) {
    const index = card === null ? -1 : unseen.indexOf(parseCard(card));
    if (index >= 0) unseen.splice(index, 1);
  }
  return unseen;
}

/** Takes the face-down cards out of `unseen`. None of them is a spy, or the view would show it. */
function imagineLaid({ laid }: BattleView, players: readonly WarPlayer[], unseen: Card[]): LaidCard[][] {
  const imagined: LaidCard[][] = [];
  const hasSpies = (seat: Seat): number => Number(at(players, seat).isSpy(Card.JOKER));
  // A seat whose jokers are spies can't be given one, so it is served first, while other cards are left.
  for (const seat of range(players.length).sort((one, other) => hasSpies(other) - hasSpies(one))) {
    imagined[seat] = at(laid, seat).map(({ card, isSpy, round }) => {
      if (card !== null) return { card: parseCard(card), faceUp: !isSpy, round };
      const index = unseen.findIndex((candidate) => !at(players, seat).isSpy(candidate));
      return { card: at(unseen.splice(index, 1), 0), faceUp: false, round };
    });
  }
  return imagined;
}

/** The cards of the last battle that are now at the bottom of a seat's downstack. */
function pickedUpBy(seat: Seat, { isSettled, result, winner }: BattleView, laid: LaidCard[][]): Card[] {
  if (!isSettled || result === "exhausted") return [];
  if (winner === null) return at(laid, seat).map(({ card }) => card);
  return winner === seat ? laid.flat().map(({ card }) => card) : [];
}
