import type { Strategy } from "@parlour/bots";
import type { KuhnPoker } from "./kuhn-poker.ts";

/** Bets a king, bluffs now and then with a jack, and sometimes calls with a queen to catch a bluff. */
const bluffer: Strategy<KuhnPoker> = {
  name: "bluffer",
  policy({ view, seat }) {
    const card = view.cards[seat];
    if (view.phase === "facingBet") {
      const call = card === "king" ? 1 : card === "queen" ? 0.5 : 0;
      return { call, fold: 1 - call };
    }
    const bet = card === "king" ? 1 : card === "jack" ? 1 / 3 : 0;
    return { bet, check: 1 - bet };
  },
};

export default bluffer;
