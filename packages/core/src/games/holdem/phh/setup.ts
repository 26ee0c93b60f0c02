import { isOptionError, LIMITS, resolveSetup, type Game, type Setup } from "../../../authoring.ts";
import type { Holdem } from "../types.ts";
import { badHistory, type PhhAction } from "./actions.ts";
import type { Fields } from "./fields.ts";
import type { KnownCards } from "./known-cards.ts";

const FIELD_OF_OPTION = new Map([
  ["stacks", "starting_stacks"],
  ["blinds", "blinds_or_straddles"],
]);
/** A stack that stands in for an unknown one is at least this many least bets. */
const USUAL_DEPTH = 100;

/** The game of one hand that a history describes, but for the winnings. */
export function setupOf(
  holdem: Game<Holdem>,
  fields: Fields,
  actions: readonly (PhhAction | null)[],
  { deal, board }: KnownCards,
): Setup<Holdem> {
  const raises = actions.flatMap((action) => (action?.type === "raise" ? action.to : []));
  const decimals = decimalsOf(fields, raises);
  const chips = (amounts: readonly number[]): number[] =>
    fields.starting_stacks.map((_, seat) => inChips(amounts[seat] ?? 0, decimals));
  const stacks = chips(fields.starting_stacks);
  const antes = chips(fields.antes);
  const forced = chips(fields.blinds_or_straddles);
  const blinds = forced.map((blind) => Math.max(0, blind));
  const posts = forced.map((blind) => Math.max(0, -blind));
  const minBet = inChips(fields.min_bet ?? 0, decimals) || usualMinBet(blinds, antes);

  const unknownStacks = stacks.flatMap((stack, seat) => (stack === Infinity ? seat : []));
  const allBets = sum([...antes, ...blinds, ...posts]) + sum(raises) * 10 ** decimals;
  const standIn = powerOfTenFrom(
    Math.max(allBets + 1, USUAL_DEPTH * minBet, ...stacks.filter(Number.isFinite)),
  );
  const mucked = muckedIn(actions);
  const options = {
    stacks: stacks.map((stack) => Math.min(stack, standIn)),
    blinds,
    antes,
    hands: 1,
    decimals,
    deal,
    board,
    recorded: {
      minBet,
      anteTrimming: fields.ante_trimming_status,
      ...(sum(posts) > 0 && { posts }),
      ...(unknownStacks.length > 0 && { unknownStacks }),
      ...(mucked.length > 0 && { mucked }),
    },
  };
  try {
    return resolveSetup(holdem, { options, names: fields.players.slice(0, stacks.length).map(shortened) });
  } catch (error) {
    if (!isOptionError(error)) throw error;
    const field = error.option === "recorded" ? null : (FIELD_OF_OPTION.get(error.option) ?? error.option);
    throw badHistory(field ? `Its "${field}" can't be played: ${error.problem}` : "Its bets are too large.");
  }
}

export function inChips(amount: number, decimals: number): number {
  const chips = Math.round(amount * 10 ** decimals);
  if (chips / 10 ** decimals !== amount)
    throw badHistory(`The amount ${amount} has more than ${decimals} decimals.`);
  return chips;
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function decimalsOf(fields: Fields, raises: readonly number[]): number {
  const {
    starting_stacks,
    blinds_or_straddles,
    antes,
    min_bet = 0,
    finishing_stacks = [],
    winnings = [],
  } = fields;
  const amounts = [
    starting_stacks,
    blinds_or_straddles,
    antes,
    min_bet,
    raises,
    finishing_stacks,
    winnings,
  ].flat();
  const areExactWith = (decimals: number): boolean =>
    amounts.every((amount) => Math.round(amount * 10 ** decimals) / 10 ** decimals === amount);
  const wanted = fields._decimals ?? 0;
  return areExactWith(wanted) ? wanted : 2;
}

/** The big blind, or else the only blind, or else the ante. */
function usualMinBet(blinds: readonly number[], antes: readonly number[]): number {
  return [blinds[1], Math.max(...blinds), Math.max(...antes)].find(Boolean) ?? 1;
}

function powerOfTenFrom(least: number): number {
  let power = 1;
  while (power < least) power *= 10;
  return power;
}

/** In order. Whoever shows after mucking has not mucked. */
function muckedIn(actions: readonly (PhhAction | null)[]): number[] {
  const mucked = new Set<number>();
  for (const action of actions) {
    if (action?.type === "muck") mucked.add(action.seat);
    else if (action?.type === "show") mucked.delete(action.seat);
  }
  return [...mucked];
}

function shortened(name: string): string {
  return Array.from(name.slice(0, 2 * LIMITS.nameCharacters))
    .slice(0, LIMITS.nameCharacters)
    .join("");
}
