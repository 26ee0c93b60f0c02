// #region pieces
import type { Strategy } from "@parlour/bots";
import { at, codesOf, Deck, defineGame, defineOptions, parseCard, readInput } from "@parlour/core";
import { listed, updatesOnCopies, wholeNumberOption } from "@parlour/core";
import type { GameInput, Hand, Rules, Seat, Words } from "@parlour/core";
import { setup } from "xstate";

const options = defineOptions({
  players: wholeNumberOption({
    about: "How many people play.",
    min: 2,
    max: 4,
    default: 2,
    isSeatCount: true,
  }),
});
type Options = ReturnType<typeof options.resolve>;
type Play = Readonly<{ seat: Seat; card: string }>;
type PlayEvent = Readonly<{ type: "play"; card: string }>;

interface Table {
  hands: Hand[];
  trick: Play[];
  /** True once someone has won the trick. Its cards stay on the table until the next card is played. */
  isTaken: boolean;
  tricks: number[];
  turn: Seat;
}

function deal(input?: GameInput<Partial<Options>>): Table {
  const given = readInput(options, input);
  const deck = new Deck();
  deck.shuffle(given.random);
  const hands = deck.deal(given.options.players, 7);
  for (const hand of hands) hand.sortBySuit();
  return { hands, trick: [], isTaken: false, tricks: hands.map(() => 0), turn: 0 };
}

/** The cards that the player to move may play: those of the first card's suit, or any if they have none. */
function playable({ hands, trick: [lead], isTaken, turn }: Table): string[] {
  const following = lead && !isTaken ? at(hands, turn).ofSuit(parseCard(lead.card).suit) : [];
  return codesOf(following.length > 0 ? following : at(hands, turn).cards);
}

/** The highest spade wins, or else the highest card of the first suit. `card[1]` is a card's suit. */
function winnerOf(trick: Play[]): Seat {
  const power = ({ card }: Play): number =>
    parseCard(card).value + (card[1] === "s" ? 40 : card[1] === trick[0]?.card[1] ? 20 : 0);
  return trick.reduce((best, play) => (power(play) > power(best) ? play : best)).seat;
}
// #endregion

// #region chart
const copy = (table: Table): Table => ({ ...table, hands: table.hands.map((hand) => hand.clone()) });
const update = updatesOnCopies<Table, PlayEvent>(copy);

const machine = setup({
  types: {} as { context: Table; events: PlayEvent; input: GameInput<Partial<Options>> | undefined },
  guards: {
    isPlayable: ({ context, event }) => playable(context).includes(event.card),
    trickIsFull: ({ context }) => context.trick.length === context.hands.length,
    handsAreEmpty: ({ context }) => context.hands.every((hand) => hand.size === 0),
  },
  actions: {
    playCard: update((table, { card }) => {
      at(table.hands, table.turn).remove(card);
      table.trick = [...(table.isTaken ? [] : table.trick), { seat: table.turn, card }];
      table.isTaken = false;
      table.turn = (table.turn + 1) % table.hands.length;
    }),
    takeTrick: update((table) => {
      table.turn = winnerOf(table.trick);
      table.tricks = table.tricks.with(table.turn, at(table.tricks, table.turn) + 1);
      table.isTaken = true;
    }),
  },
}).createMachine({
  context: ({ input }) => deal(input),
  initial: "playing",
  states: {
    playing: { on: { play: { guard: "isPlayable", actions: "playCard", target: "played" } } },
    played: {
      always: [{ guard: "trickIsFull", actions: "takeTrick", target: "taken" }, { target: "playing" }],
    },
    taken: { always: [{ guard: "handsAreEmpty", target: "over" }, { target: "playing" }] },
    over: { type: "final" },
  },
});
// #endregion

// #region rules
interface Trumps {
  phase: "playing" | "played" | "taken" | "over";
  context: Table;
  event: PlayEvent;
  givenOptions: Partial<Options>;
  options: Options;
  move: string;
  /** The viewer's own hand is a list of cards. Every other hand is only a number of cards. */
  view: Omit<Table, "hands"> & { hands: (string[] | number)[] };
  happening: ({ type: "played" } & Play) | { type: "taken"; seat: Seat };
}

const rules: Rules<Trumps> = {
  id: "trumps",
  options,
  seats: ({ players }) => players,
  toMove: ({ context }) => context.turn,
  moves: ({ context }) => playable(context),
  view: ({ context: { hands, ...open } }, viewer) => ({
    ...structuredClone(open),
    hands: hands.map((hand, seat) => (seat === viewer ? codesOf(hand.cards) : hand.size)),
  }),
  isOpenMove: () => true,
  undoable: false,
  outcome: ({ context: { tricks } }) => ({
    winners: [...tricks.keys()].filter((seat) => tricks[seat] === Math.max(...tricks)),
    reason: "most-tricks",
  }),
};
// #endregion

// #region words
const words: Words<Trumps> = {
  title: "Trumps",
  summary: "Seven cards each, and spades beat everything.",
  howToPlay: [
    "Follow suit if you can. The highest spade takes the trick, or else the highest card of the suit led.",
  ],
  notation: {
    guide: [["Qs, 10h…", "Plays that card."]],
    parse: (text) => ({ type: "play", card: parseCard(text).code }),
    format: ({ card }) => card,
  },
  happenings: {
    playCard: ({ before, event }) => [{ type: "played", seat: before.turn, card: event.card }],
    takeTrick: ({ after }) => [{ type: "taken", seat: after.turn }],
  },
  tell: (news, nameOf) =>
    `${nameOf(news.seat)} ${news.type === "played" ? `plays the ${parseCard(news.card).name}` : "takes the trick"}.`,
  refusal: () => "Play a card of your own, and follow suit if you can.",
  verdict: ({ winners }, _view, nameOf) => `${listed(winners.map(nameOf))} took the most tricks.`,
  layout: ({ hands, trick, isTaken, tricks, turn }) => ({
    headline: "Spades are trumps",
    seats: hands.map((hand, seat) => ({
      figures: [{ label: "Tricks", value: at(tricks, seat) }],
      zones: [
        { kind: "fan", cards: typeof hand === "number" ? hand : hand.map((card) => ({ card, move: card })) },
      ],
    })),
    centre: [{ kind: "trick", cards: trick, ...(isTaken && { winner: turn }) }],
  }),
};

export default defineGame({ machine, rules, words });
// #endregion

// #region bots
const thrifty: Strategy<Trumps> = {
  name: "thrifty",
  isDefault: true,
  choose({ moves, view, seat }) {
    const lowFirst = moves.toSorted((one, other) => parseCard(one).value - parseCard(other).value);
    const played = view.isTaken ? [] : view.trick;
    return lowFirst.find((card) => winnerOf([...played, { seat, card }]) === seat) ?? at(lowFirst, 0);
  },
  explain: () => "It is the lowest card that beats those played, or else the lowest of all.",
};

export const bots: Strategy<Trumps>[] = [thrifty];
// #endregion
