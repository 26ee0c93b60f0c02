import { Random } from "../engine/chance/random.ts";
import type { Stepper } from "../engine/definition/game.ts";
import type { GameTypes, Seat } from "../engine/definition/types.ts";
import { happeningsIn, seenBy } from "../engine/runtime/happenings.ts";
import { difference } from "./difference.ts";
import { dump, isPlainObject } from "./dump.ts";
import type { Trial } from "./trial.ts";

// A secret shows if changing it changes what a seat is given. So each check makes a twin of the game, with other secrets.

export function secretInView<T extends GameTypes>(trial: Trial<T>): string | undefined {
  const { exam, session, viewers } = trial;
  const { game, random } = exam;
  // Some games show everything once they are over.
  if (session.outcome) return undefined;
  const seat = random.pick(viewers);
  const view = session.view(seat);
  const leak = difference(view, twinFor(seat, trial).view(seat));
  if (leak) return `with other secrets, ${leak}`;
  const misfit = game.rules.imagine && difference(view, game.imagine(view, seat, random).view(seat));
  return misfit && `in an imagined position, ${misfit}`;
}

/** A move may reveal things, so its happenings are held only to what is still secret after it. */
export function secretInHappenings<T extends GameTypes>(trial: Trial<T>): string | undefined {
  const { exam, session, viewers, last } = trial;
  const seat = exam.random.pick(viewers);
  const twin = twinFor(seat, trial);
  if (difference(session.view(seat), twin.view(seat))) return undefined;

  const { opening, lastMove } = session.happeningsFor(seat);
  const retold = last ? retell(trial, last, twin.context) : exam.game.words.opening?.(twin.context);
  const leak = retold && difference(last ? lastMove : opening, seenBy(seat, retold));
  return (
    leak &&
    `${seat === null ? "a spectator" : `seat ${seat}`} sees a secret, since with other secrets, ${leak}`
  );
}

function twinFor<T extends GameTypes>(seat: Seat | null, { exam, stepper }: Trial<T>): Stepper<T> {
  const twin = stepper.clone();
  for (const part of Object.values(twin.context)) if (part instanceof Random) part.float();
  exam.redrawSecrets?.(twin.context, exam.random, seat);
  return twin;
}

/** The last move's happenings, had it ended in `twin`. Nothing if other secrets would have made it another move. */
function retell<T extends GameTypes>(
  { exam, stepper: { context: end } }: Trial<T>,
  { move, from, steps }: NonNullable<Trial<T>["last"]>,
  twin: T["context"],
): T["happening"][] | undefined {
  // At each step, whatever is already as it will end is redrawn too.
  const redrawn = (context: T["context"]): T["context"] => swapped(context, end, twin);
  const start = redrawn(from.context);

  // A revealed secret may equal its successor by chance. Playing the move again tells the two cases apart.
  const staged = from.clone();
  Object.assign(staged.context, start);
  const again = staged.clone();
  if (!again.allows(move)) return undefined;
  again.play(move);
  if (difference(again.context, swapped(end, from.context, start))) return undefined;

  const twinSteps = steps.map((step) => ({
    ...step,
    before: redrawn(step.before),
    after: redrawn(step.after),
  }));
  return happeningsIn(exam.game.words, twinSteps);
}

/** `whole`, with each part that equals its counterpart in `old` replaced by the one in `fresh`. */
function swapped<Value>(whole: Value, old: Value, fresh: Value): Value {
  if (dump(whole) === dump(old)) return fresh;
  if (Array.isArray(whole) && Array.isArray(old) && Array.isArray(fresh) && whole.length === old.length) {
    return whole.map((part: unknown, index) => swapped<unknown>(part, old[index], fresh[index])) as Value;
  }
  if (!isPlainObject(whole) || !isPlainObject(old) || !isPlainObject(fresh)) return whole;
  const parts = Object.entries(whole).map(([key, part]) => [key, swapped(part, old[key], fresh[key])]);
  return Object.fromEntries(parts) as Value;
}
