import { games, HUMAN, resolveSetup, type Seat, type SeatHolder } from "@parlour/core";
import { ENGLISH, mayKnowMove, seatHolders } from "@parlour/core/internal";
import type { BegunState, OnlineFields, OnlineSeat, OnlineState } from "./messages.ts";
import { permissionsOf, seatsToFill, wantsRematch, whatLeavingDoes } from "./permissions.ts";
import { deadline, dealsAt, rebuyDeadline } from "./schedule.ts";
import { textOf } from "./state-text.ts";
import type { TableModel } from "./table-model.ts";

/** The one way out of an online table. */
export function onlineState(table: TableModel, seat: Seat | null, present: readonly Seat[]): OnlineState {
  const { game, plan, players, current, turns } = table;
  const person = players.at(seat);
  if (!current) {
    const { options, seats, names } = resolveSetup(game, { ...plan, names: players.names });
    const fields = onlineFields(table, seatHolders(game, { seats, names }), seat, present);
    const blank = { toMove: null, waitingFor: [], moves: [], view: null, outcome: null } as const;
    return {
      ...fields,
      ...blank,
      status: "waiting",
      teams: game.rules.teams?.(options) ?? undefined,
      options,
      scores: names.map(() => 0),
    };
  }

  // Someone whose seat holds another's secrets looks on as a spectator does.
  const viewer = person?.part && person.standIn !== "handed-over" ? seat : null;
  const hosted = current.stateFor(viewer);
  const { lastMove, moveCount } = hosted;
  const mover = moveCount > (person?.part?.since ?? 0) ? viewer : null;
  const hasNewcomer = players.all.some(({ part }) => part === null);
  // Each field is named: an object that is given this many one by one is twice as slow for V8 to write as JSON.
  const state: BegunState = {
    status: hosted.status,
    phase: hosted.phase,
    view: hosted.view,
    toMove: hosted.toMove,
    waitingFor: hosted.waitingFor,
    moves: seat === null ? [] : hosted.moves,
    amount: hosted.amount,
    pick: hosted.pick,
    outcome: hosted.outcome,
    playedBy: hasNewcomer ? [...current.holders] : undefined,
    options: hosted.options,
    moveCount,
    forfeit: hosted.forfeit,
    opening: hosted.opening,
    lastMove: lastMove && {
      ...lastMove,
      move: lastMove.move !== "" && mayKnowMove(mover, lastMove, game.rules) ? lastMove.move : "",
      // Which guards a move passed can depend on a secret.
      path: [],
    },
    news: hosted.news,
    askedAt: turns.askedAt,
    heldChoice: hosted.heldChoice,
    change: hosted.change,
    gameNumber: hosted.gameNumber,
    scores: hosted.scores,
    playOut: hosted.playOut,
    goesOn: hosted.goesOn,
    hint: hosted.hint,
    curtain: hosted.curtain,
    isPrivate: hosted.isPrivate,
    ...onlineFields(table, current.holders, seat, present),
  };
  if (games.includes(game)) return state;
  const languages = table.dependencies.languagesFor?.(game) ?? [];
  const translated = languages.map((language) => [language.tag, textOf(game, state, language)] as const);
  return Object.assign(state, {
    text: textOf(game, state, ENGLISH),
    translatedText: Object.fromEntries(translated),
  });
}

/** `holders` are those of the game in hand, which a newcomer after its end isn't among. */
function onlineFields(
  table: TableModel,
  holders: readonly SeatHolder[],
  seat: Seat | null,
  present: readonly Seat[],
): OnlineFields {
  const { game, plan, players, current, inPlay } = table;
  const seatAt = (holder: SeatHolder, place: Seat): OnlineSeat => {
    const person = players.at(place);
    const isFilledByBot = inPlay !== null && inPlay.session.setup.seats[place] !== HUMAN;
    const isBot = inPlay ? table.isPlayedByBot(place) : players.isBot(place);
    const isNewcomer =
      person !== undefined && current !== null && (holder.isBot || holder.name !== person.name);
    return {
      name: isNewcomer ? person.name : holder.name,
      defaultName: isNewcomer ? undefined : holder.defaultName,
      isBot,
      isTaken: players.isTaken(place) || isFilledByBot,
      present: person ? present.includes(place) : isBot,
      wantsRematch: person !== undefined && wantsRematch(table, person, present),
      person: person?.id ?? null,
      isSittingOut: inPlay?.statusOf(place)?.isSittingOut ?? false,
      mayRebuy: inPlay?.allows("rebuy", place) ?? false,
    };
  };
  return {
    game: game.id,
    seat,
    at: table.turns.at,
    seats: holders.map(seatAt),
    host: players.host?.seat ?? null,
    can: permissionsOf(table, players.at(seat), present),
    leaving: seat === null ? null : whatLeavingDoes(table),
    seatsToFill: seatsToFill(table),
    turnSeconds: plan.turnSeconds,
    deadline: rebuyDeadline(table, seat) ?? deadline(table),
    dealsItself: game.rules.seating !== undefined,
    dealsAt: dealsAt(table),
    isResting: table.isResting,
    standings: current?.standings ?? null,
    notices: table.notices.latest,
  };
}
