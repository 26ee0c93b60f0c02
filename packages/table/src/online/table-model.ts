import type { Strategy } from "@parlour/bots";
import { HUMAN, Match, resolveSetup, Session, type Game, type Language, type Seat } from "@parlour/core";
import { withFormerDefaults } from "@parlour/core/internal";
import type { Entry, TablePlan } from "./entries.ts";
import { distinctName } from "./names.ts";
import { Notices } from "./notices.ts";
import { OnlineGame } from "./online-game.ts";
import { Players, type Person } from "./players.ts";
import { Turns } from "./turns.ts";

/** What a table can't make for itself. */
export interface OnlineTableDependencies {
  now(): number;
  /** When the last outage ended. A turn that began before then has its whole time again. */
  resumedAt(): number;
  freshSeed(): string;
  /** A short hash, which is the same in every version. */
  digest(text: string): string;
  botNamed(game: Game, name: string): Strategy;
  /** The name of the bot that takes an empty seat, and plays for someone who is late or has left. */
  defaultBot(game: Game): string;
  /** The languages besides English in which a page is sent a game that it has no code for. */
  languagesFor?(game: Game): readonly Language[];
  /** Milliseconds before each move that the table makes for a seat, so that people can follow. */
  readonly pause: number;
  /** Milliseconds between the rounds of a game with `rules.seating`. Default: as long as the game asks for. */
  readonly pauseBetweenRounds?: number;
}

/** All that an online table's entries have made of it. Only `enter` and `beginGame` change it. */
export class TableModel {
  readonly game: Game;
  readonly plan: TablePlan;
  readonly dependencies: OnlineTableDependencies;
  readonly players: Players;
  readonly turns = new Turns();
  readonly notices = new Notices();
  /** The game in hand, which may be over. */
  current: OnlineGame | null = null;
  /** The host, if it was they who began that game. */
  startedBy: Person | undefined;
  /** Who had each seat when it began. The score goes on only while that stays the same. */
  #lineUp = "";

  /** Throws if the rules refuse the plan. */
  constructor(game: Game, plan: TablePlan, dependencies: OnlineTableDependencies) {
    const options = withFormerDefaults(game.rules.options, plan.options) as object;
    resolveSetup(game, { options, seats: plan.seats });
    this.game = game;
    this.plan = { ...plan, options };
    this.dependencies = dependencies;
    this.players = new Players(plan.seats);
  }

  /** The game in hand, unless it is over. */
  get inPlay(): OnlineGame | null {
    return this.current?.session.outcome === null ? this.current : null;
  }

  /** Whether the game in play goes on without anyone to play it. It then uses no bot and no timer. */
  get isResting(): boolean {
    const { inPlay } = this;
    if (!inPlay || inPlay.isEnding) return false;
    return this.players.all.every(({ seat, hasMissedTurn, standIn, connection }) => {
      if (hasMissedTurn || standIn === "absent") return true;
      const status = inPlay.statusOf(seat);
      if (!status || status.isInRound) return false;
      return status.isSittingOut || (status.isOut && connection === "closed");
    });
  }

  /** Whether a bot makes this seat's decisions in the game in play. With `rules.seating`, a seat that is left has none. */
  isPlayedByBot(seat: Seat): boolean {
    const person = this.players.at(seat);
    return person ? person.standIn !== null : this.players.isBot(seat) || !this.game.rules.seating;
  }

  /** Puts the game in hand away, so that the table waits for another. */
  closeGame(entry: Entry): void {
    const { current } = this;
    if (!current) return;
    for (const person of this.players.all) {
      if (person.part) person.earlierGames.push(current.playedAs(person.part));
      person.part = null;
    }
    this.current = null;
    this.turns.add(entry);
  }

  /** No seed derives from another, because a finished game's is shown. */
  beginGame(entry: Entry): void {
    const { game, plan, players } = this;
    const { freeSeats, names } = players;
    const seats = plan.seats.map((who, seat) => (freeSeats.includes(seat) ? (entry.bot ?? who) : who));
    const usual = resolveSetup(game, { options: plan.options, seats, names }).names;
    const distinct = usual.map((name, seat) => (players.at(seat) ? name : distinctName(name, names)));
    const session = new Session(game, { options: plan.options, seats, seed: entry.seed, names: distinct });

    const lineUp = String(seats.map((who, seat) => players.at(seat)?.id ?? who));
    const earlier = lineUp === this.#lineUp ? this.current?.match : undefined;
    this.closeGame(entry);
    earlier?.next(session);
    const bots = seats.map((who) => (who === HUMAN ? null : this.dependencies.botNamed(game, who)));
    const current = new OnlineGame(earlier ?? new Match(session), bots, game.rules.seating ? freeSeats : []);
    this.current = current;
    this.#lineUp = lineUp;
    this.startedBy = entry.type === "start" ? players.at(entry.by ?? null) : undefined;

    for (const person of players.all) {
      const isAbsent = entry.type === "start" && entry.absent.includes(person.seat);
      if (isAbsent) current.change("sit-out", person.seat);
      person.standIn = isAbsent && !game.rules.seating ? "absent" : null;
      person.part = { since: 0, isInherited: false };
      person.wantsRematch = person.hasMissedTurn = false;
      person.reboughtIn = person.brokeSince = null;
    }
    this.turns.begin(entry.time);
  }
}
