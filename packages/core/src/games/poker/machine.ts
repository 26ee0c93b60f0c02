import { setup } from "xstate";
import {
  Deck,
  PokerHand,
  readInput,
  threeDecks,
  updatesOnCopies,
  type Beginning,
  type GameInput,
  type ThreeDecks,
} from "../../authoring.ts";
import { pokerOptions, type PokerOptions } from "./options.ts";

const HAND_SIZE = 5;

/** The context of the poker chart. */
export interface Dealing {
  readonly options: PokerOptions;
  /** As they were before the first deal. */
  readonly decks: ThreeDecks;
  readonly deck: Deck;
  /** A hand never changes once it is dealt, so copies of the context share it. */
  hands: readonly PokerHand[];
}

function beginDealing({ options, random }: Beginning<PokerOptions>): Dealing {
  const decks = threeDecks(random);
  return { options, decks, deck: Deck.of(decks[options.deck]), hands: [] };
}

const update = updatesOnCopies<Dealing, { type: "deal" }>((dealing) => ({
  ...dealing,
  deck: dealing.deck.clone(),
}));

export const machine = setup({
  types: {} as {
    context: Dealing;
    events: { type: "deal" };
    input: GameInput<Partial<PokerOptions>> | undefined;
  },
  guards: {
    moreThanFiveRemain: ({ context }) => context.deck.size > HAND_SIZE,
  },
  actions: {
    dealHand: update((dealing) => {
      const hand = new PokerHand();
      while (hand.size < HAND_SIZE) hand.add(dealing.deck.draw());
      dealing.hands = [...dealing.hands, hand];
    }),
  },
}).createMachine({
  id: "poker",
  context: ({ input }) => beginDealing(readInput(pokerOptions, input)),
  initial: "ready",
  states: {
    ready: {
      on: { deal: { actions: "dealHand", target: "ranked" } },
    },
    ranked: {
      always: [{ guard: "moreThanFiveRemain", target: "ready" }, { target: "deckSpent" }],
    },
    deckSpent: { type: "final" },
  },
});
