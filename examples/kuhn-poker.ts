import {
  defineGame,
  defineOptions,
  ParlourError,
  readInput,
  updatesOnCopies,
  type GameInput,
  type Random,
  type Rules,
  type Seat,
  type Words,
} from "@parlour/core";
import { setup, type StateValueFrom } from "xstate";

// #region pieces
const DECK = ["jack", "queen", "king"] as const;
const SEATS = [0, 1] as const;
const options = defineOptions({});

type Rank = (typeof DECK)[number];
type Move = "check" | "bet" | "call" | "fold";
type BySeat<Value> = [Value, Value];

interface Hand {
  /** The secret: each seat knows only its own, until a showdown. */
  cards: BySeat<Rank>;
  /** What each seat has put into the pot, its ante included. */
  readonly stakes: BySeat<number>;
  /** Whose turn it is, or whose it was when the hand ended. */
  seat: 0 | 1;
  isShown: boolean;
}

/** Deals two of the three cards. A card that is `known` stays where it is. */
export function deal(random: Random, known: readonly (Rank | null)[] = []): BySeat<Rank> {
  const unseen = random.shuffle(DECK.filter((rank) => !known.includes(rank)));
  return SEATS.map((seat) => known[seat] ?? unseen.pop()) as BySeat<Rank>;
}

function rivalOf(seat: Seat): 0 | 1 {
  return seat === 0 ? 1 : 0;
}

/** The payoffs when one seat loses some chips to the other. */
function lossFor(loser: Seat, chips: number): number[] {
  return SEATS.map((seat) => (seat === loser ? -chips : chips));
}
// #endregion

// #region chart
const update = updatesOnCopies<Hand, { type: Move }>((hand) => ({ ...hand, stakes: [...hand.stakes] }));

const machine = setup({
  types: {} as { context: Hand; events: { type: Move }; input: GameInput | undefined },
  actions: {
    putInChip: update((hand) => hand.stakes[hand.seat]++),
    tapTable: update(() => undefined),
    giveUp: update(() => undefined),
    passTurn: update((hand) => (hand.seat = rivalOf(hand.seat))),
    showCards: update((hand) => (hand.isShown = true)),
  },
}).createMachine({
  context: ({ input }) => ({
    cards: deal(readInput(options, input).random),
    stakes: [1, 1],
    seat: 0,
    isShown: false,
  }),
  initial: "opening",
  states: {
    opening: {
      on: {
        check: { actions: ["tapTable", "passTurn"], target: "checked" },
        bet: { actions: ["putInChip", "passTurn"], target: "facingBet" },
      },
    },
    checked: {
      on: {
        check: { actions: ["tapTable", "showCards"], target: "showdown" },
        bet: { actions: ["putInChip", "passTurn"], target: "facingBet" },
      },
    },
    facingBet: {
      on: {
        call: { actions: ["putInChip", "showCards"], target: "showdown" },
        fold: { actions: "giveUp", target: "folded" },
      },
    },
    showdown: { type: "final" },
    folded: { type: "final" },
  },
});
// #endregion

export interface KuhnPoker {
  phase: StateValueFrom<typeof machine>;
  context: Hand;
  event: { type: Move };
  givenOptions: object;
  options: object;
  move: Move;
  view: {
    phase: KuhnPoker["phase"];
    /** Whose view it is, or null for a spectator's. */
    viewer: Seat | null;
    /** Null for a card that the viewer can't see. */
    cards: (Rank | null)[];
    stakes: BySeat<number>;
    seat: 0 | 1;
  };
  happening:
    | { type: "dealt"; onlyFor: Seat; card: Rank }
    | { type: "moved"; seat: Seat; move: Move }
    | { type: "shown"; seat: Seat; card: Rank };
}

// #region rules
const rules: Rules<KuhnPoker> = {
  id: "kuhn-poker",
  options,
  seats: () => 2,
  toMove: ({ context }) => context.seat,
  moves: ({ value }) => (value === "facingBet" ? ["call", "fold"] : ["check", "bet"]),
  view: ({ value, context: { cards, stakes, seat, isShown } }, viewer) => ({
    phase: value,
    viewer,
    cards: cards.map((card, holder) => (isShown || holder === viewer ? card : null)),
    stakes: [...stakes],
    seat,
  }),
  outcome({ value, context: { cards, stakes, seat } }) {
    const lowerCard = DECK.indexOf(cards[0]) < DECK.indexOf(cards[1]) ? 0 : 1;
    const loser = value === "folded" ? seat : lowerCard;
    const reason = value === "folded" ? "fold" : "showdown";
    return { winners: [rivalOf(loser)], reason, payoffs: lossFor(loser, stakes[loser]) };
  },
  // The most that playing on could have cost: an ante and a bet.
  forfeitPayoffs: (_state, seat) => lossFor(seat, 2),
  imagine: ({ phase, cards, stakes, seat }, _seat, random) => ({
    value: phase,
    context: { cards: deal(random, cards), stakes: [...stakes], seat, isShown: phase === "showdown" },
  }),
  // Whoever took back a call would play on knowing the other card.
  undoable: false,
};
// #endregion

const GUIDE: [Move, string][] = [
  ["check", "Bets nothing."],
  ["bet", "Puts in one more chip."],
  ["call", "Matches a bet."],
  ["fold", "Gives up the pot."],
];

// #region happenings
const moved: Words<KuhnPoker>["happenings"][string] = ({ before, event }) => [
  { type: "moved", seat: before.seat, move: event.type },
];

const narration: Pick<Words<KuhnPoker>, "opening" | "happenings" | "tell"> = {
  opening: ({ cards }) => SEATS.map((seat) => ({ type: "dealt", onlyFor: seat, card: cards[seat] })),
  happenings: {
    tapTable: moved,
    putInChip: moved,
    giveUp: moved,
    showCards: ({ after }) => SEATS.map((seat) => ({ type: "shown", seat, card: after.cards[seat] })),
  },
  tell(happening, nameOf) {
    if (happening.type === "dealt") return `You are dealt the ${happening.card}.`;
    const deed = happening.type === "moved" ? `${happening.move}s` : `shows the ${happening.card}`;
    return `${nameOf(happening.seat)} ${deed}.`;
  },
};
// #endregion

const words: Words<KuhnPoker> = {
  title: "Kuhn poker",
  summary: "Three cards, one bet, and room to bluff.",
  howToPlay: [
    "Each player puts in a chip, and is dealt one of a jack, a queen and a king, face down.",
    "In turn, check or bet one more chip. A bet is called or folded to. After two checks or a call, the higher card takes the pot.",
  ],
  notation: {
    guide: GUIDE,
    parse(text) {
      const [move] = GUIDE.find(([known]) => known === text) ?? [];
      if (move) return { type: move };
      throw new ParlourError("unknown-move", "A move is check, bet, call or fold.");
    },
    format: ({ type }) => type,
  },
  ...narration,
  picture({ viewer, cards, stakes }) {
    const whose = (seat: Seat): string =>
      viewer === null ? `Seat ${seat + 1}'s` : seat === viewer ? "Your" : "Their";
    return [
      ...cards.map((card, seat) => `${whose(seat)} card: ${card ?? "?"}`),
      `Pot: ${stakes[0] + stakes[1]} chips`,
    ];
  },
  verdict({ winners: [winner = 0] }, { stakes }, nameOf) {
    return `${nameOf(winner)} takes the pot, and is ${stakes[rivalOf(winner)] === 1 ? "one chip" : "two chips"} up.`;
  },
};

export default defineGame({ machine, rules, words });
