import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import { canonicalPick, randomMove } from "../engine/definition/picking.ts";
import { asking } from "../engine/definition/contract.ts";
import { replay } from "../engine/runtime/replay.ts";
import { playUpTo } from "../engine/runtime/together.ts";
import type { GameTypes } from "../engine/definition/types.ts";
import { difference, textDifference } from "./difference.ts";
import { dump, isPlainJson } from "./dump.ts";
import { faultInLayouts } from "./layouts.ts";
import { sealedChoiceShows } from "./sealed.ts";
import { secretInHappenings, secretInState, secretInView } from "./secrets.ts";
import type { Trial } from "./trial.ts";

/** Says what is wrong, or nothing. */
export type Check = <T extends GameTypes>(trial: Trial<T>) => string | undefined;

export const CONTRACT = "its functions keep the contract";

const NONSENSE = "no such move";

/** Run at the start and after every move. Causes come before their symptoms, so the first failure is the telling one. */
export const STEP_CHECKS: Record<string, Check> = {
  "snapshots never change": ({ past }) => changedSnapshot(past.slice(-2)),

  "actor and stepper agree"({ session: { snapshot }, stepper }) {
    if (snapshot.value !== stepper.value)
      return `the actor is in "${snapshot.value}", the stepper in "${stepper.value}"`;
    return difference(snapshot.context, stepper.context);
  },

  [CONTRACT]({ exam: { game }, session, viewers }) {
    // The session has checked the rest of the rules as it moved.
    const { snapshot, outcome, nameOf } = session;
    const { rules, words } = game;
    const isObject = (view: unknown): boolean => typeof view === "object" && view !== null;
    const isText = (text: unknown): boolean => typeof text === "string";
    for (const seat of viewers) {
      const view = asking("rules.view", () => rules.view(snapshot, seat), "an object", isObject);
      if (outcome) asking("words.verdict", () => words.verdict(outcome, view, nameOf), "a sentence", isText);
      for (const happening of session.happeningsFor(seat)[session.lastMove ? "lastMove" : "opening"])
        asking(
          "words.tell",
          () => words.tell(happening, nameOf),
          `a sentence for "${happening.type}"`,
          isText,
        );
    }
    return undefined;
  },

  "moves survive their notation"({ exam: { game, vocabulary }, session: { pick }, moves }) {
    const { notation } = game.words;
    for (const move of [...moves.offered, ...moves.unlisted]) {
      const event = asking(`notation.parse, given "${move}",`, () => notation.parse(move));
      const read = asking("notation.format", () => notation.format(event));
      if ((canonicalPick(read, pick) ?? read) !== move) return `"${move}" comes back as "${read}"`;
      const twin = vocabulary.spellingsOf(move).find((other) => other !== move);
      if (twin !== undefined && !notation.isCaseSensitive)
        return `"${move}" and "${twin}" differ only by case, so the notation needs isCaseSensitive: true`;
    }
    return undefined;
  },

  "legal moves are accepted"({ exam: { game }, session, stepper, moves }) {
    const legalMoves = [...moves.offered, ...moves.unlisted];
    if (!session.outcome && moves.offered.length === 0)
      return "the game is not over, but rules.moves gives none";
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

  "illegal moves change nothing"({ exam: { game }, session, stepper, moves: { illegal } }) {
    const isTaken = (move: string): boolean => session.snapshot.can(game.words.notation.parse(move));
    const isRead = (move: string): boolean =>
      !refuses({ play: (text) => game.words.notation.parse(text) }, move);
    const taken = illegal.find((move) => !session.outcome && isRead(move) && isTaken(move));
    if (taken !== undefined) return `the chart takes "${taken}", which the rules don't list`;
    const { snapshot } = session;
    // A refusal is slow to word, and the two runners share their referee, so they take turns.
    const accepted = [...illegal, NONSENSE].find(
      (move, index) => !refuses((index + session.moveCount) % 2 === 0 ? session : stepper, move),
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

  "sealed choices stay sealed": sealedChoiceShows,

  "views hold no secret": secretInView,

  "happenings hold no secret": secretInHappenings,

  "the rest of the state holds no secret": secretInState,

  "imagined positions can be played on"({ exam: { game, random }, session, moves }) {
    const { toMove } = session;
    if (toMove === null || !game.rules.imagine) return undefined;
    const start = game.imagine(session.view(toMove), toMove, random);
    const imagined = playUpTo(toMove, start, (earlier) => randomMove(earlier, random));
    for (const move of moves.offered) imagined.clone().play(move);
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
