import { isOptionError, ParlourError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { at } from "../basics/lists.ts";
import { quoted } from "../basics/english.ts";
import type { Stepper } from "../engine/definition/game.ts";
import { resolveSetup, type Setup } from "../engine/definition/setup.ts";
import type { Seat } from "../engine/definition/types.ts";
import { writeRecord, type GameRecord } from "../engine/records/record.ts";
import { UNKNOWN } from "../games/holdem/cardroom/cards.ts";
import { holdem } from "../games/holdem/index.ts";
import type { HoldemMove } from "../games/holdem/notation.ts";
import type { Holdem } from "../games/holdem/types.ts";
import { badHistory, parseAction, type PhhAction } from "./actions.ts";
import type { Fields } from "./fields.ts";
import { KnownCards } from "./known-cards.ts";

const FIELD_OF_OPTION = new Map([
  ["stacks", "starting_stacks"],
  ["blinds", "blinds_or_straddles"],
]);

export interface ReadHand {
  /** A game of one hand, with p1 in seat 0. */
  readonly record: GameRecord<Holdem>;
  /** A sentence, if the history doesn't end as these rules do. That is no error: rake and half chips do it. */
  readonly note: string | null;
}

/** Plays a hand's actions by the rules, and gives them as a record. */
export function readHand(fields: Fields): ReadHand {
  const players = fields.starting_stacks.length;
  const cards = new KnownCards(players);
  const actions = fields.actions.map((line, index) =>
    atAction(fields, index, () => {
      const action = parseAction(line, players);
      if (action) cards.add(action);
      return action;
    }),
  );
  const setup = setupOf(fields, actions, cards);
  const game = holdem.start(setup);
  const moves: HoldemMove[] = ["deal"];
  game.play("deal");

  let boardSize = 0;
  actions.forEach((action, index) => {
    if (!action) return;
    atAction(fields, index, () => {
      if (action.type === "board") boardSize += action.cards.length;
      const move = moveFor(action, game, boardSize);
      if (!move) return;
      game.play(move);
      moves.push(move);
    });
  });

  const options = { ...setup.options, deal: withoutMucked(cards.deal, actions, game) };
  const settled = holdem.start({ options });
  for (const move of moves) settled.play(move);
  return {
    record: writeRecord(holdem.id, { ...setup, options }, moves, null),
    note: noteOn(fields, settled, boardSize),
  };
}

function atAction<Result>({ actions }: Fields, index: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw badHistory(`Action ${index + 1}, ${quoted(actions[index])}: ${error.message}`);
  }
}

function setupOf(
  fields: Fields,
  actions: readonly (PhhAction | null)[],
  { deal, board }: KnownCards,
): Setup<Holdem> {
  const { starting_stacks: stacks, blinds_or_straddles: blinds, antes, players = [] } = fields;
  const raises = actions.flatMap((action) => (action?.type === "raise" ? action.to : []));
  const isWhole = [stacks, blinds, antes, raises].every((amounts) => amounts.every(Number.isInteger));
  const decimals = fields._decimals ?? (isWhole ? 0 : 2);
  const chips = (amounts: readonly number[]): number[] =>
    stacks.map((_, seat) => inChips(amounts[seat] ?? 0, decimals));
  const names = players.map((name) =>
    Array.from(name.slice(0, 2 * LIMITS.nameCharacters))
      .slice(0, LIMITS.nameCharacters)
      .join(""),
  );
  try {
    const options = {
      stacks: chips(stacks),
      blinds: chips(blinds),
      antes: chips(antes),
      hands: 1,
      decimals,
      deal,
      board,
    };
    return resolveSetup(holdem, { options, names });
  } catch (error) {
    if (!isOptionError(error)) throw error;
    throw badHistory(
      `Its "${FIELD_OF_OPTION.get(error.option) ?? error.option}" can't be played: ${error.problem}`,
    );
  }
}

function inChips(amount: number, decimals: number): number {
  const chips = Math.round(amount * 10 ** decimals);
  if (chips / 10 ** decimals !== amount)
    throw badHistory(`The amount ${amount} has more than ${decimals} decimals.`);
  return chips;
}

/** Null for an action that is no decision. `boardSize` is how much of the board the history has dealt. */
function moveFor(action: PhhAction, game: Stepper<Holdem>, boardSize: number): HoldemMove | null {
  const { toMove, context: room } = game;
  if (action.type === "board") {
    if (boardSize <= room.boardSize) return null;
    throw badHistory(toMove === null ? "The hand is over." : `p${toMove + 1} has yet to act.`);
  }
  if (action.type === "hole" || action.type === "show" || action.type === "muck") return null;

  const { status, chips } = at(room.places, action.seat);
  const isBettingOver = toMove === null || boardSize < room.boardSize;
  // Some rooms ask for a check where nobody could answer a bet.
  if (action.type === "check-or-call" && status === "in" && (isBettingOver || chips === 0)) return null;
  if (isBettingOver)
    throw badHistory(toMove === null ? "The betting is over." : "The board's next cards come first.");
  if (action.seat !== toMove) throw badHistory(`It is p${toMove + 1}'s turn.`);
  if (action.type === "raise") return `raise ${inChips(action.to, room.options.decimals)}`;
  if (action.type === "fold") return "fold";
  return game.allows("check") ? "check" : "call";
}

/** A mucked hand becomes an unknown one, which loses and isn't shown. The last to muck for a pot has won it already. */
function withoutMucked(
  deal: string[][],
  actions: readonly (PhhAction | null)[],
  game: Stepper<Holdem>,
): string[][] {
  const { isShown, awarded } = game.context;
  const hidden = new Set<Seat>();
  for (const action of actions) {
    if (!isShown || action?.type !== "muck") continue;
    const isLastIn = (seats: readonly Seat[]): boolean =>
      seats.length > 1 && seats.every((seat) => seat === action.seat || hidden.has(seat));
    if (!awarded.some(({ contenders }) => isLastIn(contenders))) hidden.add(action.seat);
  }
  return deal.map((cards, seat) => (hidden.has(seat) ? [UNKNOWN, UNKNOWN] : cards));
}

function noteOn(
  { finishing_stacks: published }: Fields,
  game: Stepper<Holdem>,
  boardSize: number,
): string | null {
  if (!game.outcome) return "The history stops before the hand is over.";
  if (boardSize < game.context.boardSize)
    return "The history stops before the board is complete, so the result is not to be trusted.";
  const { stacks } = game.view();
  if (!published || published.join() === stacks.join()) return null;
  return `The history ends on the stacks ${published.slice(0, stacks.length).join(", ")}, and these rules on ${stacks.join(", ")}.`;
}
