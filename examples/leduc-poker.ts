import {
  defineGame,
  defineOptions,
  readInput,
  unknownMove,
  updatesOnCopies,
  wholeNumberOption,
  type GameInput,
  type Layout,
  type Random,
  type Rules,
  type Seat,
  type Viewer,
  type Words,
} from "@parlour/core";
import { setup, type StateValueFrom } from "xstate";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];
const NAMES: Record<string, string> = { T: "ten", J: "jack", Q: "queen", K: "king" };
const CARDS = RANKS.flatMap((rank) => [`${rank}s`, `${rank}h`]);
const SEATS = [0, 1] as const;
const ANTE = 1;
/** What a raise adds, before the board card and after it. */
const RAISES = { first: 2, second: 4 };
const MOST_RAISES = 2;
const MOST_AT_STAKE = ANTE + MOST_RAISES * (RAISES.first + RAISES.second);
const options = defineOptions({
  ranks: wholeNumberOption({
    about: "How many ranks the deck has, from the king down.",
    min: 2,
    max: RANKS.length,
    default: 3,
  }),
});

/** A card, such as "Qs". */
type Code = string;
type Move = "check" | "call" | "raise" | "fold";
type BySeat<Value> = [Value, Value];

/** The part of the game that both players can see. */
interface Betting {
  readonly ranks: number;
  board: Code | null;
  stakes: BySeat<number>;
  /** Whose turn it is, or whose it was when the hand ended. */
  seat: 0 | 1;
  /** This count and the next start again in each round of betting. */
  turns: number;
  raises: number;
  isShown: boolean;
}

interface Hand extends Betting {
  cards: BySeat<Code>;
  /** The board card isn't drawn until it is turned up, so there is no deck to keep secret. */
  random: Random;
}

function drawCard(random: Random, ranks: number, taken: readonly (Code | null)[]): Code {
  return random.pick(CARDS.slice(-2 * ranks).filter((card) => !taken.includes(card)));
}

/** Deals a card to each seat. A card that is `known` stays where it is. */
export function deal(
  random: Random,
  known: readonly (Code | null)[],
  { ranks, board }: Betting,
): BySeat<Code> {
  const first = known[0] ?? drawCard(random, ranks, [...known, board]);
  return [first, known[1] ?? drawCard(random, ranks, [first, board])];
}

function isFacingRaise({ stakes }: Betting): boolean {
  return stakes[0] !== stakes[1];
}

function rankOf(card: Code): string {
  return card.slice(0, -1);
}

function isPair(card: Code | null, board: Code | null): boolean {
  return card !== null && board !== null && rankOf(card) === rankOf(board);
}

/** A pair with the board beats any single card. */
function strengthOf(card: Code, board: Code | null): number {
  return isPair(card, board) ? RANKS.length : RANKS.indexOf(rankOf(card));
}

function lossFor(loser: Seat, chips: number): number[] {
  return SEATS.map((seat) => (seat === loser ? -chips : chips));
}

const update = updatesOnCopies<Hand, { type: Move }>((hand) => ({
  ...hand,
  stakes: [...hand.stakes],
  random: hand.random.clone(),
}));

const machine = setup({
  types: {} as { context: Hand; events: { type: Move }; input: GameInput | undefined },
  guards: {
    isLevel: ({ context }) => !isFacingRaise(context),
    isFacingRaise: ({ context }) => isFacingRaise(context),
    mayRaise: ({ context }) => context.raises < MOST_RAISES,
    roundGoesOn: ({ context }) => context.turns < SEATS.length || isFacingRaise(context),
    isFirstRound: ({ context }) => context.board === null,
  },
  actions: {
    bet: update((hand, { type }) => {
      const raise = type === "raise" ? RAISES[hand.board ? "second" : "first"] : 0;
      hand.stakes[hand.seat] = Math.max(...hand.stakes) + raise;
      if (raise > 0) hand.raises++;
      hand.turns++;
      hand.seat = hand.seat === 0 ? 1 : 0;
    }),
    giveUp: update(() => undefined),
    turnUp: update((hand) => {
      hand.board = drawCard(hand.random, hand.ranks, hand.cards);
      hand.seat = hand.turns = hand.raises = 0;
    }),
    showCards: update((hand) => (hand.isShown = true)),
  },
}).createMachine({
  context({ input }) {
    const {
      random,
      options: { ranks },
    } = readInput(options, input);
    const betting: Betting = {
      ranks,
      board: null,
      stakes: [ANTE, ANTE],
      seat: 0,
      turns: 0,
      raises: 0,
      isShown: false,
    };
    return { ...betting, cards: deal(random, [], betting), random };
  },
  initial: "betting",
  states: {
    betting: {
      on: {
        check: { guard: "isLevel", actions: "bet", target: "acted" },
        call: { guard: "isFacingRaise", actions: "bet", target: "acted" },
        raise: { guard: "mayRaise", actions: "bet", target: "acted" },
        fold: { guard: "isFacingRaise", actions: "giveUp", target: "folded" },
      },
    },
    acted: {
      always: [
        { guard: "roundGoesOn", target: "betting" },
        { guard: "isFirstRound", actions: "turnUp", target: "betting" },
        { actions: "showCards", target: "showdown" },
      ],
    },
    showdown: { type: "final" },
    folded: { type: "final" },
  },
});

interface LeducPoker {
  phase: StateValueFrom<typeof machine>;
  context: Hand;
  event: { type: Move };
  givenOptions: { ranks?: number };
  options: { ranks: number };
  move: Move;
  view: Betting & {
    phase: LeducPoker["phase"];
    /** Null for a card that the viewer can't see. */
    cards: (Code | null)[];
  };
  happening:
    | { type: "dealt"; onlyFor: Seat; card: Code }
    | { type: "moved"; seat: Seat; move: Move }
    | { type: "turned"; card: Code }
    | { type: "shown"; seat: Seat; card: Code };
}

const rules: Rules<LeducPoker> = {
  id: "leduc-poker",
  options,
  seats: () => 2,
  toMove: ({ context }) => context.seat,
  moves({ context }) {
    if (!isFacingRaise(context)) return ["check", "raise"];
    return context.raises < MOST_RAISES ? ["fold", "call", "raise"] : ["fold", "call"];
  },
  view: ({ value, context: { ranks, cards, board, stakes, seat, turns, raises, isShown } }, viewer) => ({
    phase: value,
    ranks,
    cards: cards.map((card, holder) => (isShown || holder === viewer ? card : null)),
    board,
    stakes: [...stakes],
    seat,
    turns,
    raises,
    isShown,
  }),
  isOpenMove: () => true,
  outcome({ value, context: { cards, board, stakes, seat } }) {
    if (value === "folded")
      return { winners: [1 - seat], reason: "fold", payoffs: lossFor(seat, stakes[seat]) };
    const lead = strengthOf(cards[0], board) - strengthOf(cards[1], board);
    if (lead === 0) return { winners: [], reason: "split", payoffs: [0, 0] };
    const loser = lead > 0 ? 1 : 0;
    return { winners: [1 - loser], reason: "showdown", payoffs: lossFor(loser, stakes[loser]) };
  },
  payoffRange: () => [-MOST_AT_STAKE, MOST_AT_STAKE],
  forfeitPayoffs: (_state, seat) => lossFor(seat, MOST_AT_STAKE),
  imagine({ phase, cards, ...view }, _seat, random) {
    const betting: Betting = { ...view, stakes: [...view.stakes] };
    return {
      value: phase,
      context: { ...betting, cards: deal(random, cards, betting), random: random.split() },
    };
  },
  undoable: false,
};

const GUIDE: [Move, string][] = [
  ["check", "Bets nothing."],
  ["raise", "Bets 2 more chips than the other player has, or 4 once the board card is up."],
  ["call", "Matches a raise."],
  ["fold", "Gives up the pot."],
];
const MOVES = GUIDE.map(([move]) => move);

function nameOfCard(card: Code): string {
  return `the ${NAMES[rankOf(card)] ?? rankOf(card)} of ${card.endsWith("s") ? "spades" : "hearts"}`;
}

function layout({ phase, cards, board, stakes }: LeducPoker["view"], { seat: viewer }: Viewer): Layout {
  return {
    headline: `Pot ${stakes[0] + stakes[1]}`,
    ...(phase === "betting" && { caption: `A raise is ${RAISES[board ? "second" : "first"]}` }),
    seats: SEATS.map((seat) => {
      const card = cards[seat] ?? null;
      const label = seat === viewer ? "Your card" : "Card";
      return {
        figures: [{ label: "Staked", value: stakes[seat] }],
        zones: [{ kind: "row", label, cards: [{ card, isMarked: isPair(card, board) }] }],
      };
    }),
    centre: [{ kind: "row", label: "Board", cards: [board] }],
  };
}

const moved: Words<LeducPoker>["happenings"][string] = ({ before, event }) => [
  { type: "moved", seat: before.seat, move: event.type },
];

const words: Words<LeducPoker> = {
  title: "Leduc poker",
  summary: "Six cards, one on the board, and two rounds of betting.",
  howToPlay: [
    "The usual deck has two jacks, two queens and two kings. Each player puts in a chip, and is dealt one card face down.",
    "There is a round of betting, then a card is turned up on the board, and then there is a second round. A raise is 2 chips in the first round and 4 in the second, and a round has at most two.",
    "If nobody folds, a card that pairs the board takes the pot. Otherwise the higher card does, and equal cards split it.",
  ],
  notation: {
    guide: GUIDE,
    parse(text) {
      const move = MOVES.find((known) => known === text);
      if (move) return { type: move };
      throw unknownMove(text, MOVES);
    },
    format: ({ type }) => type,
  },
  opening: ({ cards }) => SEATS.map((seat) => ({ type: "dealt", onlyFor: seat, card: cards[seat] })),
  happenings: {
    bet: moved,
    giveUp: moved,
    turnUp: ({ after: { board } }) => (board ? [{ type: "turned", card: board }] : []),
    showCards: ({ after }) => SEATS.map((seat) => ({ type: "shown", seat, card: after.cards[seat] })),
  },
  tell(happening, nameOf) {
    if (happening.type === "dealt") return `You are dealt ${nameOfCard(happening.card)}.`;
    if (happening.type === "turned") return `The board is ${nameOfCard(happening.card)}.`;
    const deed = happening.type === "moved" ? `${happening.move}s` : `shows ${nameOfCard(happening.card)}`;
    return `${nameOf(happening.seat)} ${deed}.`;
  },
  layout,
  verdict({ winners: [winner] }, { stakes }, nameOf) {
    if (winner === undefined) return "The pot is split.";
    const chips = Math.min(...stakes);
    return `${nameOf(winner)} takes the pot, and is ${chips === 1 ? "one chip" : `${chips} chips`} up.`;
  },
};

export default defineGame({ machine, rules, words });
