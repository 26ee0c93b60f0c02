import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import { replay } from "../engine/runtime/replay.ts";
import type { GameTypes } from "../engine/definition/types.ts";
import { difference, textDifference } from "./difference.ts";
import { dump, isPlainJson } from "./dump.ts";
import { faultInLayouts } from "./layouts.ts";
import { secretInHappenings, secretInState, secretInView } from "./secrets.ts";
import type { Trial } from "./trial.ts";

/** Says what is wrong, or nothing. */
export type Check = <T extends GameTypes>(trial: Trial<T>) => string | undefined;

const NONSENSE = "no such move";

/** Run at the start and after every move. Causes come before their symptoms, so the first failure is the telling one. */
export const STEP_CHECKS: Record<string, Check> = {
  "snapshots never change": ({ past }) => changedSnapshot(past.slice(-2)),

  "actor and stepper agree"({ session: { snapshot }, stepper }) {
    if (snapshot.value !== stepper.value)
      return `the actor is in "${snapshot.value}", the stepper in "${stepper.value}"`;
    return difference(snapshot.context, stepper.context);
  },

  "moves survive their notation"({ exam: { game }, legalMoves }) {
    const changed = legalMoves.find((move) => game.readMove(move) !== move);
    return changed && `"${changed}" comes back as "${game.readMove(changed)}"`;
  },

  "legal moves are accepted"({ exam: { game }, session, stepper, legalMoves }) {
    if (!session.outcome && session.moves.length === 0) return "the game is not over, but there is no move";
    const refused = legalMoves.find((move) => !session.snapshot.can(game.words.notation.parse(move)));
    if (refused !== undefined) return `the chart doesn't take "${refused}"`;
    for (const move of legalMoves) stepper.clone().play(move);
    return undefined;
  },

  "copies share nothing"({ session, stepper }) {
    // The check above has just played every move on copies of the stepper.
    const change = difference(session.snapshot.context, stepper.context);
    return change && `${change}. Is a clone() missing where the context is copied?`;
  },

  "illegal moves change nothing"({ exam: { game }, session, stepper, illegalMoves: illegal }) {
    const taken = illegal.find(
      (move) => !session.outcome && session.snapshot.can(game.words.notation.parse(move)),
    );
    if (taken !== undefined) return `the chart takes "${taken}", which the rules don't list`;
    const { snapshot } = session;
    const accepted = [...illegal, NONSENSE].find(
      (move) => !refuses(session, move) || !refuses(stepper, move),
    );
    if (accepted !== undefined) return `"${accepted}" was accepted`;
    return session.snapshot === snapshot ? difference(snapshot.context, stepper.context) : "the actor moved";
  },

  "views and happenings are plain JSON"({ session, viewers }) {
    if (!viewers.every((seat) => isPlainJson(session.view(seat)))) return "a view is not";
    return viewers.every((seat) => isPlainJson(session.happeningsFor(seat)))
      ? undefined
      : "a happening is not";
  },

  "layouts are well formed": faultInLayouts,

  "views hold no secret": secretInView,

  "happenings hold no secret": secretInHappenings,

  "the rest of the state holds no secret": secretInState,

  "imagined positions can be played on"({ exam: { game, random }, session }) {
    const { toMove } = session;
    if (toMove === null || !game.rules.imagine) return undefined;
    const imagined = game.imagine(session.view(toMove), toMove, random);
    for (const move of session.moves) imagined.clone().play(move);
    return undefined;
  },
};

/** Run once at the end of every game. */
export const GAME_CHECKS: Record<string, Check> = {
  "snapshots never change": ({ past }) => changedSnapshot(past),

  "a forfeit never pays"({ exam: { game }, session: { outcome, setup }, past }) {
    const payoffs = outcome?.payoffs;
    if (!payoffs) return undefined;
    const isComplete = (list: readonly number[]): boolean =>
      list.length === setup.seats.length && list.every(Number.isFinite);
    if (!isComplete(payoffs)) return `the payoffs ${dump(payoffs)} are not a number for each seat`;
    for (const { snapshot } of past.slice(0, -1)) {
      for (const [seat, payoff] of payoffs.entries()) {
        const instead = game.rules.forfeitPayoffs?.(snapshot, seat) ?? [];
        if (!isComplete(instead)) return "rules.forfeitPayoffs doesn't give a number for each seat";
        if (at(instead, seat) > payoff)
          return `seat ${seat} ends on ${payoff}, and a forfeit would have left it ${at(instead, seat)}`;
      }
    }
    return undefined;
  },

  "records replay"({ exam: { game }, session }) {
    const replayed = replay(game, JSON.parse(JSON.stringify(session.record)));
    const summary = ({ record, snapshot, verdict }: typeof session): unknown => [
      record,
      snapshot.context,
      verdict,
    ];
    return difference(summary(session), summary(replayed));
  },
};

function changedSnapshot(past: Trial<GameTypes>["past"]): string | undefined {
  const changed = past.find(({ snapshot, dumped }) => dump(snapshot.context) !== dumped);
  return changed && textDifference(changed.dumped, dump(changed.snapshot.context));
}

function refuses(runner: { play(move: string): unknown }, move: string): boolean {
  try {
    runner.play(move);
    return false;
  } catch (error) {
    if (error instanceof ParlourError) return true;
    throw error;
  }
}
