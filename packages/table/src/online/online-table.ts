import type { Decision } from "@parlour/bots/internal";
import type { Game, GameRecord, Seat } from "@parlour/core";
import { TableError, type Problem } from "../protocol/table-error.ts";
import { checkFits, Checkpoints } from "./checkpoints.ts";
import { recordsToKeep } from "./downloads.ts";
import { enter } from "./enter.ts";
import type { Entry, SeatRequest, TablePlan } from "./entries.ts";
import type { OnlineState } from "./messages.ts";
import { onlineState } from "./online-state.ts";
import { isReadyToBegin } from "./permissions.ts";
import { serverPhrases } from "./phrases.ts";
import { Presence, type Sockets } from "./presence.ts";
import * as requests from "./requests.ts";
import { deadline, dealsAt, decide, dueAt, lateSeats } from "./schedule.ts";
import { TableModel, type OnlineTableDependencies } from "./table-model.ts";

/** The entry that a request has added, which must now be stored; a refusal; or null if it was already so. */
export type Result = Entry | Problem | null;

/** After these, nothing stands in the way of a game that didn't before. */
const NEVER_BEGIN: readonly Entry["type"][] = ["move", "choice", "forfeit", "request", "end", "token"];

/**
 * A table whose people come and go. All that happens to it is an entry, and the same entries build the same table again. It
 * runs ahead of its store, so show nobody its state until the last entry is safe.
 *
 * `present` are the seats that have a socket open, on any server. `by` is the seat that asks, where that must be the host's.
 */
export class OnlineTable {
  readonly game: Game;
  readonly #table: TableModel;
  readonly #presence: Presence;
  readonly #checkpoints: Checkpoints;
  #version = 0;

  /** Throws if the rules refuse the plan. */
  constructor(game: Game, plan: TablePlan, dependencies: OnlineTableDependencies) {
    this.game = game;
    this.#table = new TableModel(game, plan, dependencies);
    this.#presence = new Presence(this.#table);
    this.#checkpoints = new Checkpoints((text) => dependencies.digest(text));
  }

  get at(): number {
    return this.#table.turns.at;
  }

  /** Grows with each entry that changes what a state shows. Most of those about sockets change nothing. */
  get version(): number {
    return this.#version;
  }

  /** When the table will next act by itself, if nobody else has. */
  get dueAt(): number | null {
    return dueAt(this.#table);
  }

  /** When the move in hand is late, if a clock is running. */
  get deadline(): number | null {
    return deadline(this.#table);
  }

  seatOf(key: string | null): Seat | null {
    return this.#table.players.seatOf(key);
  }

  /** Each seat that one of the keys holds, once, with the longest seated first. */
  seatsOf(keys: readonly (string | null)[]): Seat[] {
    return this.#table.players.all.filter(({ key }) => keys.includes(key)).map(({ seat }) => seat);
  }

  /** Whether a seat's token has been replaced by this one. */
  isNewKeyOf(seat: Seat, key: string): boolean {
    const person = this.#table.players.at(seat);
    return person?.key === key && person.isKeyNew;
  }

  stateFor(seat: Seat | null, present: readonly Seat[]): OnlineState {
    return onlineState(this.#table, seat, present);
  }

  /** What the person in `seat` may download of the games that they played, or why they may not. */
  recordsFor(seat: Seat): GameRecord[] | Problem {
    const { players, current } = this.#table;
    const { earlierGames = [], part } = players.at(seat) ?? {};
    const records = recordsToKeep(this.game, seat, [
      ...earlierGames,
      ...(current && part ? [current.playedAs(part)] : []),
    ]);
    return records ?? { code: "not-possible", ...serverPhrases.say("privateRecords") };
  }

  sit(name: string, key: string, present: readonly Seat[] = []): Result {
    return this.#add(requests.sit(this.#table, name, key), present);
  }

  leave(seat: Seat, present: readonly Seat[] = []): Result {
    return this.#add(requests.leave(this.#table, seat), present);
  }

  remove(by: Seat, seat: Seat, present: readonly Seat[], person?: number): Result {
    return this.#add(requests.remove(this.#table, by, seat, person), present);
  }

  replaceToken(by: Seat, seat: Seat, key: string, present: readonly Seat[]): Result {
    return this.#add(requests.replaceToken(this.#table, by, seat, key, present));
  }

  start(by: Seat, present: readonly Seat[]): Result {
    return this.#add(requests.start(this.#table, by, present));
  }

  end(by: Seat): Result {
    return this.#add(requests.end(this.#table, by));
  }

  /** Sits out, comes back, rebuys or declines. */
  ask(seat: Seat, request: SeatRequest): Result {
    return this.#add(requests.ask(this.#table, seat, request));
  }

  move(seat: Seat, move: string, at: number): Result {
    return this.#add(requests.move(this.#table, seat, move, at));
  }

  rematch(seat: Seat, at: number, present: readonly Seat[] = []): Result {
    return this.#add(requests.rematch(this.#table, seat, at, present), present);
  }

  /** Whether `noteSockets` would add anything. */
  hasToNote(sockets: Sockets): boolean {
    return this.#presence.nextEvent(sockets) !== null;
  }

  /** Adds one thing that follows from who is connected: an arrival, a departure, a new host or a start. Call it until it gives null. */
  noteSockets(sockets: Sockets): Result {
    return this.#add(this.#presence.nextEvent(sockets), sockets.present);
  }

  /** When `noteSockets` must be called again, though no socket has changed. */
  hostChangesAt(present: readonly Seat[]): number | null {
    return this.#presence.hostChangesAt(present);
  }

  /** What to do once `dueAt` has come. It changes nothing, so a bot may think while others come and go. */
  decide(): Promise<Decision | undefined> {
    return decide(this.#table);
  }

  /** Carries out what was decided at `at`, unless the game has moved on. */
  carryOut(decision: Decision, at: number): Result {
    if (at !== this.at) return null;
    if (typeof decision !== "string") return this.#add({ type: "forfeit", ...decision });
    const late = lateSeats(this.#table);
    const cause = late.length > 0 ? { late } : dealsAt(this.#table) !== null && { isDeal: true as const };
    return this.#add({ type: "move", seat: null, move: decision, ...cause });
  }

  /** Plays a stored entry again. Throws if the rules don't make of it what they did, and the table is then of no use. */
  restore(entry: Entry): void {
    const table = this.#table;
    checkFits(entry, table.inPlay?.session ?? null);
    const refusal = this.#enter(entry);
    if (refusal) throw new TableError(refusal);
    if (entry.seed !== undefined) this.#begin(entry);
    if (entry.after && table.current) this.#checkpoints.verify(table.current.session, entry.after);
  }

  #enter(entry: Entry): Problem | null {
    const table = this.#table;
    const shown = (): string => {
      const person = table.players.at(entry.type === "presence" ? entry.seat : null);
      return person
        ? String([person.hasMissedTurn, person.standIn, person.wantsRematch, table.isResting])
        : "";
    };
    const before = shown();
    const refusal = enter(table, entry);
    if (!refusal && (before === "" || before !== shown())) this.#version++;
    return refusal;
  }

  #begin(entry: Entry): void {
    this.#table.beginGame(entry);
    this.#version++;
  }

  #add(verdict: requests.Verdict, present: readonly Seat[] = []): Result {
    if (verdict === null || "code" in verdict) return verdict;
    const table = this.#table;
    const { dependencies, game, players } = table;
    const entry: Entry = { time: dependencies.now(), ...verdict };
    const refusal = this.#enter(entry);
    if (refusal) return refusal;
    if (entry.type === "start" || (!NEVER_BEGIN.includes(entry.type) && isReadyToBegin(table, present))) {
      const needsBot = !game.rules.seating && players.freeSeats.length > 0;
      this.#begin(
        Object.assign(
          entry,
          { seed: dependencies.freshSeed() },
          needsBot && { bot: dependencies.defaultBot(game) },
        ),
      );
    }
    return table.current
      ? Object.assign(entry, { after: this.#checkpoints.take(table.current.session) })
      : entry;
  }
}
