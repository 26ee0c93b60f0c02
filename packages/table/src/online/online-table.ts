import type { Strategy } from "@parlour/bots";
import type { Decision } from "@parlour/bots/internal";
import { HUMAN, Match, resolveSetup, Session, type Game, type GameRecord, type Seat } from "@parlour/core";
import { withFormerDefaults } from "@parlour/core/internal";
import { TableHost } from "../host/host.ts";
import { notPossible, STALE, type Reply } from "../protocol/commands.ts";
import { checkFits, Checkpoints } from "./checkpoints.ts";
import { Players } from "./players.ts";
import { recordsToKeep } from "./downloads.ts";
import type { Entry, TablePlan } from "./entries.ts";
import { TableError, type Problem } from "../protocol/table-error.ts";
import type { OnlineState } from "./messages.ts";
import { onlineState } from "./online-state.ts";
import { FORFEITS } from "../protocol/forfeits.ts";
import { serverPhrases } from "./phrases.ts";

/** What a table can't make for itself. */
export interface OnlineTableDependencies {
  now(): number;
  /** When the last outage ended. A turn that began before then has its whole time again. */
  resumedAt(): number;
  freshSeed(): string;
  /** A short hash, which is the same in every version. */
  digest(text: string): string;
  botNamed(game: Game, name: string): Strategy;
  /** Milliseconds before each move that the table makes for a seat, so that people can follow. */
  readonly pause: number;
}

/** The entry that a request has added, which must now be stored; a refusal; or null if it was already so. */
export type Result = Entry | Problem | null;

/**
 * A `TableHost` whose people come and go. All that happens to it is an entry, and the same entries build the same table
 * again. It runs ahead of its store, so show nobody its state until the last entry is safe.
 */
export class OnlineTable {
  readonly game: Game;
  readonly #plan: TablePlan;
  readonly #dependencies: OnlineTableDependencies;
  readonly #players: Players;
  readonly #checkpoints: Checkpoints;
  /** The entry behind each change of the game, by the `at` that it answered. */
  readonly #changes: Entry[] = [];
  /** Each seat's latest choice among those made at the same time as others, and the span of `at` that it may have answered. */
  readonly #choices = new Map<Seat, { readonly move: string; readonly from: number; readonly to: number }>();
  /** Each game has its own host, which counts from `firstAt`. */
  #begun: { readonly match: Match; readonly host: TableHost; readonly firstAt: number } | null = null;
  #turnBegan = 0;

  /** Throws if the rules refuse the plan. */
  constructor(game: Game, plan: TablePlan, dependencies: OnlineTableDependencies) {
    const stored = withFormerDefaults(game.rules.options, plan.options) as object;
    resolveSetup(game, { options: stored, seats: plan.seats });
    this.game = game;
    this.#plan = { ...plan, options: stored };
    this.#dependencies = dependencies;
    this.#players = new Players(plan.seats);
    this.#checkpoints = new Checkpoints((text) => dependencies.digest(text));
  }

  get at(): number {
    return this.#changes.length;
  }

  /** When the table will next act by itself, if nobody else has. */
  get dueAt(): number | null {
    const toMove = this.#inPlay?.toMove ?? null;
    const isUnattended = toMove !== null && !this.#isAttended(toMove);
    return isUnattended ? this.#turnBegan + this.#dependencies.pause : this.deadline;
  }

  /** When the move in hand is late, if a clock is running. Seats that choose at the same time share one. */
  get deadline(): number | null {
    const { turnSeconds } = this.#plan;
    if (!turnSeconds || !this.#inPlay) return null;
    const waitingFor = this.#begun?.host.waitingFor ?? [];
    if (waitingFor.length > 0 && !waitingFor.some((seat) => this.#isAttended(seat))) return null;
    return Math.max(this.#turnBegan, this.#dependencies.resumedAt()) + 1000 * turnSeconds;
  }

  seatOf(key: string | null): Seat | null {
    return this.#players.seatOf(key);
  }

  stateFor(seat: Seat | null, present: readonly Seat[]): OnlineState {
    const [game, plan, players, deadline] = [this.game, this.#plan, this.#players, this.deadline];
    const hosted = this.#begun?.host.stateFor(seat);
    return onlineState({ game, plan, players, present, seat, at: this.at, deadline, hosted });
  }

  /** What the person in `seat` may download of the games that they played, or why they may not. */
  recordsFor(seat: Seat): GameRecord[] | Problem {
    const inHand = this.#begun?.match.session.record;
    const finished = [...this.#players.earlierGames(seat), ...(inHand && !this.#inPlay ? [inHand] : [])];
    const records = recordsToKeep(this.game, seat, finished, this.#inPlay ? inHand : undefined);
    return records ?? { code: "not-possible", ...serverPhrases.say("privateRecords") };
  }

  /** A seat that was left in mid-game stays empty until the end, since it would show its cards. */
  sit(name: string, key: string): Result {
    const [seat, another] = this.#inPlay ? [] : this.#players.freeSeats;
    if (seat === undefined) return { code: "table-full", ...serverPhrases.say("tableFull") };
    const seed = another === undefined ? this.#dependencies.freshSeed() : undefined;
    return this.#add({ type: "sit", seat, name, key, seed, time: this.#dependencies.now() });
  }

  /** The others play on if the rules have moves for an empty seat, and there are two of them. */
  leave(seat: Seat): Result {
    const staying = this.#plan.seats.length - this.#players.freeSeats.length - 1;
    const goesOn = this.game.rules.lateMoves && staying > 1 && this.#players.headCount > 1;
    const forfeits = this.#inPlay !== null && !goesOn;
    return this.#add({ type: "leave", seat, forfeits, time: this.#dependencies.now() });
  }

  move(seat: Seat, move: string, at: number): Result {
    const earlier = this.#changes[at];
    if (earlier?.type === "move" && earlier.seat === seat && earlier.move === move) return null;
    const chosen = this.#choices.get(seat);
    if (chosen?.move === move && at >= chosen.from && at <= chosen.to) return null;
    if (!this.#begun) return notPossible("notBegun");
    const { host, firstAt } = this.#begun;
    const type = this.#inPlay?.waitingFor.includes(seat, 1) ? "choice" : "move";
    const refusal = this.#noting(
      seat,
      move,
      () => host.send(seat, { type: "move", move, at: at - firstAt }) as Reply,
    );
    if (refusal) return refusal;
    const entry = { type, seat, move, time: this.#dependencies.now() } as const;
    return this.#stamp(type === "choice" ? entry : this.#noteChange(entry));
  }

  /** The next game begins when every seat has asked for it. */
  rematch(seat: Seat, at: number): Result {
    if (this.#changes[at]?.type === "rematch") return null;
    if (at !== this.at) return STALE;
    if (!this.#begun || this.#inPlay) return notPossible("notOver");
    if (this.#players.wantsRematch(seat)) return null;
    const seed = this.#players.isLastToAgree(seat) ? this.#dependencies.freshSeed() : undefined;
    return this.#add({ type: "rematch", seat, seed, time: this.#dependencies.now() });
  }

  /** What to do once `dueAt` has come. It changes nothing, so a bot may think while others come and go. */
  async decide(): Promise<Decision | undefined> {
    if (!this.#inPlay) return undefined;
    const { toMove, moves } = this.#inPlay;
    if (toMove === null) return moves[0];
    if (this.#players.isBot(toMove)) return this.#begun?.host.askBot();
    const why = this.#players.isTaken(toMove) ? FORFEITS.outOfTime : FORFEITS.left;
    return this.game.rules.lateMoves?.find((move) => moves.includes(move)) ?? { seat: toMove, why };
  }

  /** Carries out what was decided at `at`, unless the game has moved on. */
  carryOut(decision: Decision, at: number): Result {
    if (at !== this.at) return null;
    const time = this.#dependencies.now();
    if (typeof decision === "string") return this.#add({ type: "move", seat: null, move: decision, time });
    return this.#add({ type: "forfeit", ...decision, time });
  }

  /** Plays a stored entry again. Throws if the rules don't make of it what they did, and the table is then of no use. */
  restore(entry: Entry): void {
    checkFits(entry, this.#inPlay);
    this.#enter(entry);
    if (entry.after && this.#begun) this.#checkpoints.verify(this.#begun.match.session, entry.after);
  }

  #add(entry: Entry): Entry {
    return this.#stamp(this.#enter(entry));
  }

  /** Plays an entry that has already been judged. */
  #enter(entry: Entry): Entry {
    switch (entry.type) {
      case "sit":
        this.#closeMatch(entry);
        this.#players.sit(entry.seat, entry.name, entry.key);
        if (entry.seed) this.#begin(entry.seed, entry.time);
        return entry;
      case "rematch":
        this.#players.agree(entry.seat);
        if (entry.seed) this.#begin(entry.seed, this.#noteChange(entry).time);
        return entry;
      case "leave":
        this.#players.leave(entry.seat);
        return entry.forfeits ? this.#play({ seat: entry.seat, why: FORFEITS.left }, entry) : entry;
      case "move":
        this.#noting(entry.seat, entry.move, () => void this.#begun?.host.play(entry.move));
        return this.#noteChange(entry);
      case "choice": {
        const { seat, move } = entry;
        const command = { type: "move", move, at: this.at - (this.#begun?.firstAt ?? 0) } as const;
        const refusal = this.#noting(seat, move, () => this.#begun?.host.send(seat, command) as Reply);
        if (refusal) throw new TableError(refusal);
        return entry;
      }
      case "forfeit":
        return this.#play({ seat: entry.seat, why: entry.why }, entry);
    }
  }

  /** The game in hand, unless it is over. */
  get #inPlay(): Session | null {
    const session = this.#begun?.match.session;
    return session && !session.outcome ? session : null;
  }

  /** Whether a person has the seat. The table moves for a bot, and for a seat that has been left. */
  #isAttended(seat: Seat): boolean {
    return !this.#players.isBot(seat) && this.#players.isTaken(seat);
  }

  /** Has `send` give the host a seat's move. One made at the same time as others is remembered, in case it is sent again. */
  #noting(seat: Seat | null, move: string, send: () => Reply | undefined): Reply {
    const [session, begun] = [this.#inPlay, this.#begun];
    const isTogether = session && (session.waitingFor.length > 1 || session.isLastMoveSealed);
    const from = begun ? begun.firstAt + begun.host.askedAt : 0;
    const refusal = send() ?? null;
    if (!refusal && isTogether && seat !== null) this.#choices.set(seat, { move, from, to: this.at });
    return refusal;
  }

  /** Notes where an entry that has just been played left the game. */
  #stamp(entry: Entry): Entry {
    const session = this.#begun?.match.session;
    return session ? Object.assign(entry, { after: this.#checkpoints.take(session) }) : entry;
  }

  #play(decision: Decision, entry: Entry): Entry {
    this.#begun?.host.play(decision);
    return this.#noteChange(entry);
  }

  #noteChange(entry: Entry): Entry {
    this.#changes.push(entry);
    if (!this.#inPlay?.isLastMoveSealed) this.#turnBegan = entry.time;
    return entry;
  }

  /** A newcomer inherits nobody's score. */
  #closeMatch(entry: Entry): void {
    if (!this.#begun) return;
    this.#players.addEarlierGame(this.#begun.host.record);
    this.#begun = null;
    this.#noteChange(entry);
  }

  /** No seed derives from another, because a finished game's is shown. */
  #begin(seed: string, time: number): void {
    const { options, seats } = this.#plan;
    const session = new Session(this.game, { options, seats, seed, names: this.#players.names });
    if (this.#begun) this.#players.addEarlierGame(this.#begun.host.record);
    this.#begun?.match.next(session);
    const match = this.#begun?.match ?? new Match(session);
    const bots = seats.map((who) => (who === HUMAN ? null : this.#dependencies.botNamed(this.game, who)));
    this.#begun = {
      match,
      host: new TableHost(match, { bots }),
      firstAt: this.at,
    };
    this.#players.forgetAgreement();
    this.#turnBegan = time;
  }
}
