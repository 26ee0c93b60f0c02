import { botsFor } from "@parlour/bots";
import type { Game, GameRecord, GivenSetup, Match } from "@parlour/core";
import { resolveSetup } from "@parlour/core/internal/engine";
import { attending } from "./attendance.ts";
import { TableHost, type Clock, type HostSettings } from "./host.ts";
import { newMatch, reseated, withGame } from "./matches.ts";
import { botsNamedBy, seatingOf, seatNames, type SeatBots } from "./seating.ts";

/** A match with someone in every seat, ready to be hosted. It gives out its records and its host, and never a session. */
export class SeatedMatch {
  readonly game: Game;
  readonly hasPeople: boolean;
  readonly #match: Match;
  readonly #bots: SeatBots;

  constructor(match: Match, bots: SeatBots) {
    this.game = match.session.game;
    this.hasPeople = bots.includes(null);
    this.#match = match;
    this.#bots = bots;
  }

  /** Throws what `begin` would about a setup, and starts no game. */
  static check(game: Game, bots: SeatBots, setup: Omit<GivenSetup, "seats">): void {
    resolveSetup(game, { ...setup, seats: seatNames(bots, botsFor(game)) });
  }

  static begin(game: Game, bots: SeatBots, setup: Omit<GivenSetup, "seats">): SeatedMatch {
    return new SeatedMatch(newMatch(game, { ...setup, seats: seatNames(bots, botsFor(game)) }), bots);
  }

  get records(): GameRecord[] {
    return this.#match.records;
  }

  host(clock: Clock, settings: Omit<HostSettings, "seating">): TableHost {
    const seating = seatingOf(this.#bots, botsFor(this.game));
    const host = new TableHost(this.#match, { ...settings, seating });
    const bots = this.#bots.map((bot, seat) => bot && attending(this.game, host, bot, seat));
    host.reseat({ ...seating, bots });
    host.runBy(clock);
    return host;
  }
}

/** A match that is read from its records one game at a time, and has yet to be seated. */
export class SavedMatch {
  readonly game: Game;
  /** As the last game's record names them. */
  readonly seats: readonly string[];
  readonly #match: Match;

  /** Takes over the games of an `earlier` one, which is then spent, and adds a record. Throws what is wrong with that. */
  constructor(game: Game, record: unknown, earlier?: SavedMatch) {
    this.#match = withGame(earlier ? earlier.#match : null, game, record);
    this.game = game;
    this.seats = this.#match.session.setup.seats;
  }

  /** By default, with the bots that the record names. If one of them isn't built in, it throws a `bad-bot` error. */
  seated(bots = botsNamedBy(this.seats, botsFor(this.game), null)): SeatedMatch {
    return new SeatedMatch(reseated(this.#match, seatNames(bots, botsFor(this.game))), bots);
  }
}
