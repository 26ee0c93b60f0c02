import { SeatedBot, type Decision } from "@parlour/bots/internal";
import { HUMAN, type GameTypes, type Seat } from "@parlour/core";
import { FORFEITS } from "../protocol/forfeits.ts";
import type { OnlineGame } from "./online-game.ts";
import type { TableModel } from "./table-model.ts";

// What a table does by itself, and when. Times are in milliseconds since 1970.

/** When the table will next act by itself, if nobody else has. */
export function dueAt(table: TableModel): number | null {
  const { inPlay, turns, dependencies } = table;
  if (!inPlay || table.isResting) return null;
  const { toMove } = inPlay.session;
  if (toMove === null) return dealsAt(table) ?? deadline(table);
  return isAttended(table, toMove) ? deadline(table) : turns.began + dependencies.pause;
}

/** When the table will begin the next round by itself, or the first of a game that `startsBare`. */
export function dealsAt(table: TableModel): number | null {
  const { inPlay, turns, dependencies, game } = table;
  if (inPlay?.session.toMove !== null) return null;
  const { moves, moveCount, snapshot } = inPlay.session;
  const { seating, startsBare } = game.rules;
  if (!(seating ? moves.length > 0 : startsBare && moveCount === 0) || table.isResting) return null;
  return (
    turns.began +
    (seating ? (dependencies.pauseBetweenRounds ?? seating.pause(snapshot)) : dependencies.pause)
  );
}

/** When the move in hand is late, if a clock is running. Seats that choose at the same time share one. */
export function deadline(table: TableModel): number | null {
  const { plan, turns, dependencies } = table;
  if (plan.turnSeconds === null || table.isResting || onTheClock(table).length === 0) return null;
  return Math.max(turns.began, dependencies.resumedAt()) + 1000 * plan.turnSeconds;
}

/** When a seat with no chips has had its time to buy in again, while the others play on. It then declines before the next round. */
export function rebuyDeadline(table: TableModel, seat: Seat | null): number | null {
  const { plan, players, dependencies, inPlay } = table;
  const since = players.at(seat)?.brokeSince ?? null;
  if (since === null || plan.turnSeconds === null || !inPlay || table.isResting) return null;
  if (inPlay.session.toMove === null && dealsAt(table) === null) return null;
  return Math.max(since, dependencies.resumedAt()) + 1000 * plan.turnSeconds;
}

/** The people whom the game is waiting for. */
function onTheClock(table: TableModel): Seat[] {
  const { inPlay, players, game } = table;
  if (!inPlay || dealsAt(table) !== null) return [];
  if (inPlay.session.toMove !== null) return inPlay.host.waitingFor.filter((seat) => isAttended(table, seat));
  const seats = players.all.map(({ seat }) => seat);
  return game.rules.seating ? seats.filter((seat) => inPlay.allows("rebuy", seat)) : seats;
}

/** Those who are late, if the table acts now. */
export function lateSeats(table: TableModel): Seat[] {
  const toMove = table.inPlay?.session.toMove ?? null;
  if (toMove !== null) return isAttended(table, toMove) ? [toMove] : [];
  const nextDeal = dealsAt(table) ?? -Infinity;
  const broke = table.players.all.flatMap(({ seat }) =>
    (rebuyDeadline(table, seat) ?? Infinity) <= nextDeal ? seat : [],
  );
  return [...onTheClock(table), ...broke].slice(0, table.game.rules.seating ? 1 : undefined);
}

/** Whether a person is given time for this seat's decision. One who is sitting out for being late isn't waited for again. */
function isAttended(table: TableModel, seat: Seat): boolean {
  const person = table.players.at(seat);
  return person?.standIn === null && !(person.hasMissedTurn && table.game.rules.seating);
}

/** What to do once `dueAt` has come. It changes nothing, so a bot may think while others come and go. */
export async function decide(table: TableModel): Promise<Decision | undefined> {
  const { inPlay, game, players, plan } = table;
  if (!inPlay) return undefined;
  const { toMove, moves, setup } = inPlay.session;
  const { seating, lateMoves } = game.rules;
  if (toMove === null) {
    const [late] = lateSeats(table);
    return seating && late !== undefined ? seating.moveFor("decline", late) : moves[0];
  }
  if (setup.seats[toMove] !== HUMAN) return inPlay.host.askBot();
  if (table.isPlayedByBot(toMove)) return askDefaultBot(table, inPlay, toMove);
  // The first release kept a seat in the game after its holder had left.
  if (seating && !players.at(toMove)) return seating.moveFor("leave", toMove);
  const lateMove = lateMoves?.find((move) => moves.includes(move));
  if (lateMove !== undefined) return lateMove;
  return plan.seats.length > 2
    ? askDefaultBot(table, inPlay, toMove)
    : { seat: toMove, why: FORFEITS.outOfTime };
}

/** The bots that play for people, by game in play and by seat. Each remembers the turns that it was given. */
const standIns = new WeakMap<OnlineGame, SeatedBot<GameTypes>[]>();

function askDefaultBot(
  { game, dependencies }: TableModel,
  inPlay: OnlineGame,
  seat: Seat,
): Decision | Promise<Decision> {
  const { session } = inPlay;
  const { seed, options } = session.setup;
  const bots = standIns.get(inPlay) ?? [];
  standIns.set(inPlay, bots);
  const strategy = dependencies.botNamed(game, dependencies.defaultBot(game));
  bots[seat] ??= new SeatedBot(game, strategy, seat, seed, undefined, game.rules.teams?.(options));
  return bots[seat].decide(session, session.moveCount);
}
