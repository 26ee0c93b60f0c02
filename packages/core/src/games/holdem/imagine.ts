import {
  at,
  Deck,
  FRESH_CARDS,
  range,
  Shuffler,
  type Random,
  type Seat,
  type State,
} from "../../authoring.ts";
import { scaleAt } from "./cardroom/blinds.ts";
import type { Place } from "./cardroom/cardroom.ts";
import { BOARD_CARDS, cardOf, type DealtCard } from "./cardroom/cards.ts";
import type { Player } from "./cardroom/position.ts";
import { inChips } from "./sizing.ts";
import type { Holdem } from "./types.ts";
import type { HoldemView } from "./view.ts";

/** Deals every card that the view doesn't show, each as likely as any other, and draws a new shuffler for later hands. */
export function imagine(view: HoldemView, _seat: Seat | null, random: Random): State<Holdem> {
  const chipsIn = (shown: number): number => inChips(view, shown);
  const board = view.board.map(cardOf);
  const hole = view.hole.map((codes) => codes?.map(cardOf));
  const seen = new Set([...board, ...hole.flat()]);
  const deck = Deck.of(random.shuffle(FRESH_CARDS.filter((card) => !seen.has(card))));
  const draw = (count: number): DealtCard[] => range(count).map(() => deck.draw());

  // Those who have been replaced are left out, since nothing that is still to be played depends on them.
  const players = view.seating.flatMap((status, seat): Player[] => {
    const boughtIn = chipsIn(at(view.boughtIn, seat));
    return status === "empty"
      ? []
      : [{ seat, status, boughtIn, rebuysLeft: at(view.rebuysLeft, seat), chips: boughtIn }];
  });
  const places = view.stacks.map((stack, seat): Place => {
    const status = view.inHand[seat] ? "in" : view.folded[seat] ? "folded" : "out";
    return {
      seat,
      owner: players.findIndex((player) => player.seat === seat),
      chips: chipsIn(stack),
      chipsAtDeal: chipsIn(at(view.stacksAtDeal, seat)),
      ante: chipsIn(at(view.antes, seat)),
      bet: chipsIn(at(view.bets, seat)),
      status,
      hasActed: view.history.some((action) => action.seat === seat && action.street === view.phase),
      cards: hole[seat] ?? draw(status === "out" ? 0 : 2),
      isHidden: false,
    };
  });
  return {
    value: view.phase,
    context: {
      options: view.options,
      shuffler: Shuffler.imagined(random),
      places,
      hand: view.street === null ? 0 : view.hand,
      players,
      isOpen: false,
      isEnding: view.isEnding,
      button: view.button,
      smallBlind: view.smallBlind,
      bigBlind: view.bigBlind,
      scale: scaleAt(view.options, view.hand),
      runout: [...board, ...draw(BOARD_CARDS - board.length)],
      boardSize: board.length,
      pot: chipsIn(view.pot),
      price: chipsIn(view.price),
      leastRaise: chipsIn(view.leastRaise),
      toMove: view.toMove,
      history: view.history.map(({ seat, street, kind, paid, bet, isAllIn }) => ({
        seat,
        street,
        kind,
        paid: chipsIn(paid),
        bet: chipsIn(bet),
        isAllIn,
      })),
      isShown: view.showdown !== null,
      awarded: view.pots
        .filter(({ winners }) => winners.length > 0)
        .map(({ chips, contenders, winners, shares }) => ({
          chips: chipsIn(chips),
          contenders,
          winners,
          shares: shares.map(chipsIn),
        })),
    },
  };
}
