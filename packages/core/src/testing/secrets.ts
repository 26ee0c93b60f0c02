import { messageOf } from "../basics/errors.ts";
import { Random } from "../engine/chance/random.ts";
import { Shuffler } from "../engine/chance/shuffler.ts";
import type { Stepper } from "../engine/definition/game.ts";
import { randomMove } from "../engine/definition/picking.ts";
import type { GameTypes, Seat } from "../engine/definition/types.ts";
import { happeningsIn, seenBy } from "../engine/runtime/happenings.ts";
import { mayKnowMove, positionFor } from "../engine/runtime/seat-state.ts";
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
  return leak && `${nameOf(seat)} sees a secret, since with other secrets, ${leak}`;
}

/**
 * A seat is also sent the chart's state, who is to move, and its own moves. Where its view and happenings can't tell
 * two games apart, those must not either.
 */
export function secretInState<T extends GameTypes>(trial: Trial<T>): string | undefined {
  const { exam, session, stepper, viewers, last } = trial;
  if (session.outcome) return undefined;
  const seat = exam.random.pick(viewers);
  const real = positionFor(seat, exam.game, stepper, stepper);
  const leakIn = (twin: Stepper<T>): string | undefined =>
    twin.outcome || difference(real.view, twin.view(seat))
      ? undefined
      : difference(real, positionFor(seat, exam.game, twin, twin));

  const leak = leakIn(twinFor(seat, trial));
  if (leak) return `${nameOf(seat)} is sent a secret, since with other secrets, ${leak}`;
  if (!last) return undefined;

  const others = [
    { what: "with other secrets", from: twinFor(seat, { exam, stepper: last.from }), move: last.move },
  ];
  if (!mayKnowMove(seat, { move: last.move, seat: last.from.toMove }, exam.game.rules)) {
    const move = randomMove(last.from, exam.random);
    others.push({ what: `after "${move}" in place of "${last.move}"`, from: last.from, move });
  }
  for (const { what, from, move } of others) {
    if (!from.allows(move)) continue;
    const twin = from.clone();
    try {
      twin.play(move);
    } catch (cause) {
      const advice =
        "If redrawSecrets made this position, have it keep hidden choices in step with the hands.";
      throw new Error(`${what}, the game can't play "${move}": ${messageOf(cause)} ${advice}`, { cause });
    }
    const found = leakIn(twin);
    if (
      found &&
      !difference(session.happeningsFor(seat).lastMove, seenBy(seat, trial.happeningsOf(move, from)))
    )
      return `${nameOf(seat)} is sent what its view and happenings hide, since ${what}, ${found}`;
  }
  return undefined;
}

export function nameOf(seat: Seat | null): string {
  return seat === null ? "a spectator" : `seat ${seat}`;
}

function twinFor<T extends GameTypes>(
  seat: Seat | null,
  { exam, stepper }: Pick<Trial<T>, "exam" | "stepper">,
): Stepper<T> {
  const twin = stepper.clone();
  for (const [name, part] of Object.entries(twin.context)) {
    if (part instanceof Random) part.float();
    if (part instanceof Shuffler) Object.assign(twin.context, { [name]: Shuffler.imagined(exam.random) });
  }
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
  if (whole === old || dump(whole) === dump(old)) return fresh;
  if (Array.isArray(whole) && Array.isArray(old) && Array.isArray(fresh) && whole.length === old.length) {
    return whole.map((part: unknown, index) => swapped<unknown>(part, old[index], fresh[index])) as Value;
  }
  if (!isPlainObject(whole) || !isPlainObject(old) || !isPlainObject(fresh)) return whole;
  const parts = Object.entries(whole).map(([key, part]) => [key, swapped(part, old[key], fresh[key])]);
  return Object.fromEntries(parts) as Value;
}
