import {
  at,
  ParlourError,
  quoted,
  writeRecord,
  type Game,
  type ReadHand,
  type Stepper,
} from "../../../authoring.ts";
import type { HoldemMove } from "../notation.ts";
import { tableMove } from "../table-moves.ts";
import type { Holdem } from "../types.ts";
import { inUnits } from "../view.ts";
import { badHistory, parseAction, type PhhAction } from "./actions.ts";
import type { Fields } from "./fields.ts";
import { KnownCards } from "./known-cards.ts";
import { notePhrases } from "./phrases.ts";
import { resultOf } from "./result.ts";
import { inChips, setupOf } from "./setup.ts";

/** Plays a hand's actions by the rules, and gives them as a record with p1 in seat 0. */
export function readHand(holdem: Game<Holdem>, fields: Fields): ReadHand<Holdem> {
  const players = fields.starting_stacks.length;
  const cards = new KnownCards(players);
  const actions = fields.actions.map((line, index) =>
    atAction(fields, index, () => {
      const action = parseAction(line, players);
      if (action) cards.add(action);
      return action;
    }),
  );
  const setup = setupOf(holdem, fields, actions, cards);
  const game = holdem.start(setup);
  const moves: HoldemMove[] = ["deal"];
  game.play("deal");

  let boardSize = 0;
  actions.forEach((action, index) => {
    if (!action) return;
    atAction(fields, index, () => {
      if (action.type === "board") boardSize += action.cards.length;
      const move = moveFor(action, game, boardSize, fields);
      if (!move) return;
      game.play(move);
      moves.push(move);
    });
  });

  const { winnings, notes } = resultOf(fields, game.context, setup.names);
  const { recorded, stacks } = setup.options;
  const options = { ...setup.options, recorded: { ...recorded, ...(winnings && { winnings }) } };
  const standIns = (recorded?.unknownStacks ?? [])
    .slice(0, 1)
    .map((seat) => inUnits(game.context, at(stacks, seat)));
  return {
    record: writeRecord(holdem.id, { ...setup, options }, moves, null),
    notes: [...notes, ...standIns.map((stack) => notePhrases.say("unknownStacks", stack))],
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

/** Null for an action that is no decision. `boardSize` is how much of the board the history has dealt. */
function moveFor(
  action: PhhAction,
  game: Stepper<Holdem>,
  boardSize: number,
  fields: Fields,
): HoldemMove | null {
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
  if (
    action.type === "fold" &&
    action.seat !== toMove &&
    fields._folds_out_of_turn &&
    status === "in" &&
    chips > 0
  )
    return tableMove({ change: "hand-over", seat: action.seat });
  if (action.seat !== toMove) throw badHistory(`It is p${toMove + 1}'s turn.`);
  if (action.type === "raise") return raiseTo(action.to, game);
  if (action.type === "fold") return "fold";
  return game.allows("check") ? "check" : "call";
}

/** The game would refuse a bad total in chips, and the file's reader needs it in the file's units. */
function raiseTo(total: number, { amount, context: room }: Stepper<Holdem>): HoldemMove {
  const chips = inChips(total, room.options.decimals);
  if (amount && (chips < amount.min || chips > amount.max)) {
    const [min, max] = [inUnits(room, amount.min), inUnits(room, amount.max)];
    throw badHistory(`A raise here is to a total from ${min} to ${max}.`);
  }
  return `raise ${chips}`;
}
