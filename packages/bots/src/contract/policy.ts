import { at, quoted, type GameTypes } from "@parlour/core";
import { Foul } from "./foul.ts";
import { isPromised } from "./promised.ts";
import type { Answer, Chooser, Policy, Turn } from "./strategy.ts";
import { isLegal } from "./turn.ts";

/** Probabilities may miss 1 by this much, as 0.33 three times does. */
const SLACK = 0.02;

/** What a bot says at a turn, before any move is drawn. `played` is the move that was made at its last turn. */
export type Reply<T extends GameTypes = GameTypes> = (
  turn: Turn<T>,
  played?: T["move"],
) => T["move"] | Policy<T> | PromiseLike<T["move"] | Policy<T>>;

/** A `choose` carries the reply that it draws from, so a bot that is given another `choose` loses that with it. */
interface Carrier<T extends GameTypes> {
  readonly reply?: Reply<T>;
}

export function isPolicy(reply: unknown): reply is Policy {
  return typeof reply === "object" && reply !== null && !Array.isArray(reply);
}

/** Makes the `choose` of one seat in one game, which draws a move whenever the reply is a policy. */
export function drawing<T extends GameTypes>(reply: Reply<T>): Chooser<T>["choose"] {
  let played: T["move"] | undefined;
  const choose = (turn: Turn<T>): Answer<T> => {
    // The turn's own lists are the bot's to change.
    const choices = { ...turn, moves: [...turn.moves], unlistedMoves: [...turn.unlistedMoves] };
    const draw = (answer: T["move"] | Policy<T>): T["move"] => {
      if (!isPolicy(answer)) return (played = answer);
      const chances = chancesIn(answer, (move) => isLegal(move, choices));
      let left = turn.random.float();
      const [move] = chances.find(([, chance]) => (left -= chance) < 0) ?? at(chances, chances.length - 1);
      return (played = move);
    };
    const answer = reply(turn, played);
    return isPromised(answer) ? answer.then(draw) : draw(answer);
  };
  return Object.assign(choose, { reply });
}

/** Makes a `choose` that plays any of some moves, each as likely as the next. A grade sees those probabilities, and is exact. */
export function evenly<T extends GameTypes>(
  candidates: (turn: Turn<T>) => readonly T["move"][],
): Chooser<T>["choose"] {
  return withReply(
    (turn: Turn<T>) => turn.random.pick(candidates(turn)),
    (turn: Turn<T>) => evenPolicy(candidates(turn)),
  );
}

/** Marks a `choose` with the probabilities that it is known to play by. */
export function withReply<Choose extends object>(choose: Choose, reply: (turn: never) => Policy): Choose {
  return Object.assign(choose, { reply });
}

export function evenPolicy(moves: readonly string[]): Policy {
  const policy = new Map<string, number>();
  for (const move of moves) policy.set(move, (policy.get(move) ?? 0) + 1 / moves.length);
  return Object.fromEntries(policy);
}

/** A chooser's probabilities where it gives them, and otherwise its move. */
export function replyOf<T extends GameTypes>(chooser: Chooser<T>): Reply<T> {
  const asMove = (answer: unknown): T["move"] => {
    if (typeof answer === "string") return answer;
    throw new Foul(`It answered ${quoted(answer)}, which is not a legal move.`);
  };
  return (
    (chooser.choose as Carrier<T>).reply ??
    ((turn) => {
      const answer = chooser.choose(turn);
      return isPromised(answer) ? answer.then(asMove) : asMove(answer);
    })
  );
}

/** The moves that a policy ever makes, with probabilities that add up to exactly 1. Throws a `Foul` for a bad policy. */
export function chancesIn(
  policy: Policy,
  isAllowed: (move: string) => boolean,
): [move: string, chance: number][] {
  const chances: [string, number][] = [];
  for (const [move, chance] of Object.entries<unknown>(policy)) {
    if (typeof chance !== "number" || !(chance >= 0))
      throw new Foul(
        `Its policy gives ${quoted(move)} the probability ${quoted(chance)}, which is not a number from 0 to 1.`,
      );
    if (chance === 0) continue;
    if (!isAllowed(move)) throw new Foul(`Its policy has ${quoted(move)}, which is not a legal move.`);
    chances.push([move, chance]);
  }
  const total = chances.reduce((sum, [, chance]) => sum + chance, 0);
  if (!(Math.abs(total - 1) <= SLACK))
    throw new Foul(`Its policy's probabilities add up to ${Number(total.toPrecision(4))}, and not to 1.`);
  return chances.map(([move, chance]) => [move, chance / total]);
}
