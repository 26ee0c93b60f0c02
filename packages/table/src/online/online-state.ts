import { games, resolveSetup, type Game, type Seat, type SeatHolder } from "@parlour/core";
import { ENGLISH, mayKnowMove, seatHolders } from "@parlour/core/internal";
import { Narration } from "../words/narration.ts";
import type { Permissions, TableState } from "../protocol/state.ts";
import type { Players } from "./players.ts";
import type { TablePlan } from "./entries.ts";
import type { OnlineSeat, OnlineState, StateText } from "./messages.ts";

interface StateParts {
  readonly game: Game;
  readonly plan: TablePlan;
  readonly players: Players;
  readonly present: readonly Seat[];
  readonly seat: Seat | null;
  readonly at: number;
  readonly deadline: number | null;
  /** A fresh state from the host for that seat, once a game has begun. */
  readonly hosted: TableState | undefined;
}

/** The one way out of an online table. */
export function onlineState(parts: StateParts): OnlineState {
  const { game, plan, players, present, seat, at, deadline, hosted } = parts;
  const { options, turnSeconds } = plan;
  const seatCalled = ({ name, defaultName }: SeatHolder, place: Seat): OnlineSeat => ({
    name,
    defaultName,
    isBot: players.isBot(place),
    isTaken: players.isTaken(place),
    present: players.isBot(place) || present.includes(place),
    wantsRematch: players.wantsRematch(place),
  });

  if (!hosted) {
    const { names } = resolveSetup(game, { options, seats: plan.seats, names: players.names });
    const blank = {
      toMove: null,
      waitingFor: [],
      moves: [],
      view: null,
      outcome: null,
      scores: names.map(() => 0),
    } as const;
    const seats = seatHolders(game, { seats: plan.seats, names }).map(seatCalled);
    return { ...blank, status: "waiting", game: game.id, options, seats, seat, at, turnSeconds, deadline };
  }
  const { lastMove, outcome } = hosted;
  const permissionsOf = (own: Seat): Permissions => ({
    play: true,
    rematch: (outcome !== null && !players.wantsRematch(own)) || undefined,
    download: outcome !== null || players.earlierGames(own).length > 0 || game.rules.recordsFor !== undefined,
  });
  return Object.assign(hosted, {
    at,
    askedAt: at - (hosted.at - hosted.askedAt),
    game: game.id,
    seats: hosted.seats.map(seatCalled),
    moves: seat === null ? [] : hosted.moves,
    lastMove: lastMove && {
      ...lastMove,
      move: lastMove.move !== "" && mayKnowMove(seat, lastMove, game.rules) ? lastMove.move : "",
      // Which guards a move passed can depend on a secret.
      path: [],
    },
    can: seat === null ? {} : permissionsOf(seat),
    turnSeconds,
    deadline,
    text: games.includes(game) ? undefined : textOf(game, hosted),
  });
}

function textOf(game: Game, state: TableState): StateText {
  const words = new Narration(game, state, ENGLISH);
  const picture = game.words.picture?.(state.view, words.nameOf) ?? [];
  const verdictOrQuestion = state.forfeit ? null : (words.verdict ?? words.question ?? null);
  return { picture, news: words.tell(), verdictOrQuestion, standing: words.standing, rules: words.rules };
}
