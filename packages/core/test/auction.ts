import { setup } from "xstate";
import { defineGame, defineOptions, ParlourError, updatesOnCopies } from "../src/index.ts";

const RANGE = { move: "bid", min: 2, max: 1_000_000 };
const update = updatesOnCopies((old) => ({ bids: [...old.bids] }));

/**
 * A small game with an amount and payoffs: each of two seats bids once or passes, and the higher bid buys a prize
 * worth 10 from the other.
 */
export function auction({ guards, rules } = {}) {
  const machine = setup({
    guards: {
      isInRange: ({ event }) => event.chips >= RANGE.min && event.chips <= RANGE.max,
      allHaveBid: ({ context }) => context.bids.length === 2,
      ...guards,
    },
    actions: { bid: update((draft, { chips = 0 }) => draft.bids.push(chips)) },
  }).createMachine({
    context: () => ({ bids: [] }),
    initial: "bidding",
    states: {
      bidding: {
        always: { guard: "allHaveBid", target: "over" },
        on: {
          bid: { guard: "isInRange", actions: "bid", target: "bidding" },
          pass: { actions: "bid", target: "bidding" },
        },
      },
      over: { type: "final" },
    },
  });
  const gainFor = (seat, gain) => (seat === 0 ? [gain, 0 - gain] : [0 - gain, gain]);

  return defineGame({
    machine,
    rules: {
      id: "auction",
      options: defineOptions({}),
      seats: () => 2,
      toMove: ({ context }) => context.bids.length,
      moves: () => ["pass", "bid 2", "bid 9", "bid 20"],
      amount: () => RANGE,
      view: ({ context }) => ({ bids: [...context.bids] }),
      imagine: ({ bids }) => ({ value: "bidding", context: { bids: [...bids] } }),
      outcome({ context: { bids } }) {
        const buyer = bids[1] > bids[0] ? 1 : 0;
        return { winners: [buyer], reason: "sold", payoffs: gainFor(buyer, 10 - bids[buyer]) };
      },
      forfeitPayoffs: (_state, seat) => gainFor(seat, -RANGE.max),
      ...rules,
    },
    words: {
      title: "Auction",
      summary: "Buy the prize cheaply.",
      howToPlay: [],
      notation: {
        guide: [],
        spellOut: (text, { amount }) => (text === "most" ? `bid ${amount.max}` : text),
        parse(text) {
          if (text === "pass") return { type: "pass" };
          if (/^bid \d+$/.test(text)) return { type: "bid", chips: Number(text.slice(4)) };
          throw new ParlourError("unknown-move", "Bid or pass.");
        },
        format: ({ type, chips }) => (type === "pass" ? type : `bid ${chips}`),
      },
      happenings: {},
      tell: () => "",
      verdict: () => "Sold.",
    },
  });
}
