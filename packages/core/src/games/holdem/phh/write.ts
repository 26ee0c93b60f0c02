import { stringify } from "smol-toml";
import { at, UNKNOWN, type Game, type GameRecord } from "../../../authoring.ts";
import { byPosition, fromButton, isIn, type Action, type Cardroom } from "../cardroom/cardroom.ts";
import { codeOf } from "../cardroom/cards.ts";
import { anteAt, blindAt } from "../cardroom/dealing.ts";
import { minBetOf, storedOptions } from "../cardroom/options.ts";
import { winningsOf } from "../cardroom/pots.ts";
import { hasMucked } from "../cardroom/recorded-result.ts";
import type { Holdem } from "../types.ts";
import { inUnits } from "../view.ts";
import { formatAction, type PhhAction } from "./actions.ts";
import { withFoldsInTurn } from "./folds.ts";

/** Each street, and where its cards lie on the board. */
const STREETS = [
  ["preflop", 0, 0],
  ["flop", 0, 3],
  ["turn", 3, 4],
  ["river", 4, 5],
] as const;

/** Each hand of a game as TOML, under a heading that counts on from `firstNumber`. Together they are a .phhs file. */
export function* historiesOf(
  holdem: Game<Holdem>,
  { options, seed, names, moves }: GameRecord<Holdem>,
  firstNumber = 1,
): Generator<string, void> {
  const game = holdem.start({ options: storedOptions(options), seed });
  let [lastWritten, heading] = [game.context.hand, firstNumber];
  for (const [index, move] of moves.entries()) {
    game.play(move);
    const { hand, toMove } = game.context;
    if (hand === lastWritten || (toMove !== null && index < moves.length - 1)) continue;
    lastWritten = hand;
    yield stringify({ [heading++]: tableOf(game.context, names) });
    // A history with no winner has been written as it stands, whether or not it was voided afterwards.
    if (game.value === "awarding") return;
  }
}

function tableOf(room: Cardroom, names: readonly string[]): object {
  const { options } = room;
  const players = fromButton(room).filter(({ status }) => status !== "out");
  const units = (chips: number): number => inUnits(room, chips);
  const { recorded } = options;
  const stack = (seat: number, chips: number): number =>
    recorded?.unknownStacks?.includes(seat) ? Infinity : units(chips);
  const history = withFoldsInTurn(room);
  const isSettled = room.toMove === null && room.pot === 0;
  const antes = byPosition(room).map((_, position) => units(anteAt(room, position)));
  return {
    variant: "NT",
    ante_trimming_status: recorded?.anteTrimming ?? new Set(antes).size === 1,
    antes,
    blinds_or_straddles: players.map((_, position) =>
      units(blindAt(room, position) - (recorded?.posts?.[position] ?? 0)),
    ),
    min_bet: units(minBetOf(options) * room.scale),
    starting_stacks: players.map(({ seat, chipsAtDeal }) => stack(seat, chipsAtDeal)),
    actions: actionsOf(room, players, history).map(formatAction),
    hand: room.hand,
    seats: players.map(({ seat }) => seat + 1),
    players: players.map(({ seat }) => at(names, seat)),
    ...(isSettled && { finishing_stacks: players.map(({ seat, chips }) => stack(seat, chips)) }),
    ...(isSettled && recorded && { winnings: players.map(({ seat }) => units(at(winningsOf(room), seat))) }),
    ...(options.decimals > 0 && { _decimals: options.decimals }),
    ...(history.some(({ isOutOfTurn }) => isOutOfTurn) && { _folds_out_of_turn: true }),
  };
}

function actionsOf(room: Cardroom, players: Cardroom["places"], history: readonly Action[]): PhhAction[] {
  const playerAt = (seat: number): number => players.findIndex((place) => place.seat === seat);
  const decided = ({ seat: atTable, kind, bet }: Action): PhhAction => {
    const seat = playerAt(atTable);
    if (kind === "bet" || kind === "raise") return { type: "raise", seat, to: inUnits(room, bet) };
    return { type: kind === "fold" ? kind : "check-or-call", seat };
  };
  // A hand that is still being played keeps its secrets. A history or a seat's own record has none to keep.
  const { recorded, deals = [], position } = room.options;
  const isOpen =
    room.toMove === null || recorded !== undefined || room.hand <= (position?.hand ?? 0) + deals.length;
  const hole = players.map(({ cards }) => cards.map((card) => (isOpen ? codeOf(card) : UNKNOWN)));
  const play = [
    ...hole.map((cards, seat): PhhAction => ({ type: "hole", seat, cards })),
    ...STREETS.filter(([, , to]) => to <= room.boardSize).flatMap(([street, from, to]): PhhAction[] => [
      ...(to > 0 ? [{ type: "board", cards: room.runout.slice(from, to).map(codeOf) } as const] : []),
      ...history.filter((action) => action.street === street).map(decided),
    ]),
  ];
  // A history that stopped before a street gave none of its cards.
  const isKnown = (action: PhhAction): boolean =>
    action.type !== "board" || action.cards.some((code) => code !== UNKNOWN);
  return [
    ...play.slice(0, play.findLastIndex(isKnown) + 1),
    ...players.flatMap((place, seat): PhhAction[] =>
      room.isShown && isIn(place) && !hasMucked(room, place.seat)
        ? [{ type: "show", seat, cards: at(hole, seat) }]
        : [],
    ),
    ...(recorded?.mucked ?? []).map((seat): PhhAction => ({ type: "muck", seat: playerAt(seat) })),
  ];
}
