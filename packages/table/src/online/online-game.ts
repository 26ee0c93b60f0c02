import {
  at,
  type Match,
  type Seat,
  type SeatChange,
  type SeatHolder,
  type SeatStatus,
  type Session,
} from "@parlour/core";
import { seatHolders } from "@parlour/core/internal";
import type { SeatBots } from "../host/bots.ts";
import { TableHost } from "../host/host.ts";
import type { TableState } from "../protocol/state.ts";
import type { GamePlayed, LineUp, Part } from "./downloads.ts";
import type { StandingsRow } from "./messages.ts";

/** What the earlier moves of one entry showed, such as a late seat's fold before it sits out. */
interface EarlierMoves {
  readonly first: TableState["lastMove"];
  readonly news: ReadonlyMap<Seat | null, TableState["news"]>;
  /** The game's count of moves when they were last added to. */
  readonly until: number;
}

/** One game at an online table: its host, the moves by which people come and go, and who has had each seat. */
export class OnlineGame {
  readonly match: Match;
  readonly session: Session;
  readonly host: TableHost;
  /** The last holder of each seat in this game. */
  readonly holders: SeatHolder[];
  /** Whether the host has asked for it to end. */
  isEnding = false;
  /** How many rounds have begun, in a game with `rules.seating`. */
  rounds = 0;
  /** Each seat's holders' names, from the first. */
  readonly #names: string[][];
  readonly #lineUps: LineUp[];
  #hasNewLineUp = false;
  #movesBeforeEntry = 0;
  #earlier: EarlierMoves | undefined;

  constructor(match: Match, bots: SeatBots, empty: readonly Seat[]) {
    const { game, setup } = (this.session = match.session);
    this.match = match;
    this.host = new TableHost(match, { bots });
    this.holders = seatHolders(game, setup);
    this.#names = setup.names.map((name, seat) => (empty.includes(seat) ? [] : [name]));
    this.#lineUps = [{ from: 0, names: setup.names }];
    const taken = [...setup.seats.keys()].filter((seat) => !empty.includes(seat));
    for (const move of game.rules.seating?.opening(setup.options, taken) ?? []) this.host.play(move);
  }

  /** Everyone who has played in it. */
  get names(): string[] {
    return this.#names.flat();
  }

  /** Best first. Null for a game without `rules.seating`. */
  get standings(): StandingsRow[] | null {
    const { game, snapshot, outcome } = this.session;
    const forfeiter = outcome?.reason === "forfeit" ? this.session.record.forfeit?.seat : undefined;
    const rows = game.rules.seating?.standings(snapshot, forfeiter);
    const counts = this.#names.map(() => 0);
    const named = rows?.map(({ seat, boughtIn, chips, net }) => {
      const [names, index] = [at(this.#names, seat), at(counts, seat)];
      counts[seat] = index + 1;
      const hasLeft = index < names.length - 1 || !this.statusOf(seat)?.isTaken;
      return { name: at(names, index), boughtIn, chips, net, seat, hasLeft };
    });
    return named?.sort((one, other) => other.net - one.net) ?? null;
  }

  statusOf(seat: Seat): SeatStatus | undefined {
    return this.session.game.rules.seating?.statusOf(this.session.snapshot, seat);
  }

  allows(change: SeatChange, seat: Seat): boolean {
    const { game, snapshot, outcome } = this.session;
    const { seating } = game.rules;
    return seating !== undefined && !outcome && seating.allows(snapshot, seating.moveFor(change, seat));
  }

  /** Call before each entry, all of whose moves are then told as one. */
  beginEntry(): void {
    this.#movesBeforeEntry = this.session.moveCount;
  }

  /** Plays a change if the game has it, and it fits. */
  change(change: SeatChange, seat: Seat): void {
    const move = this.session.game.rules.seating?.moveFor(change, seat);
    if (move !== undefined && this.allows(change, seat)) this.#playAlso(move);
  }

  join(seat: Seat, name: string): void {
    this.change("join", seat);
    const { game, setup } = this.session;
    const { from, names } = at(this.#lineUps, this.#lineUps.length - 1);
    if (at(this.#names, seat).push(name) > 1) this.#hasNewLineUp = true;
    else this.#lineUps[this.#lineUps.length - 1] = { from, names: names.with(seat, name) };
    this.holders[seat] = at(seatHolders(game, { ...setup, names: setup.names.with(seat, name) }), seat);
  }

  end(): void {
    const move = this.session.game.rules.seating?.end;
    this.isEnding = true;
    if (move !== undefined) this.#playAlso(move);
  }

  /** Call when the entry's first move has begun a round. */
  noteRound(): void {
    this.rounds++;
    if (this.#hasNewLineUp)
      this.#lineUps.push({ from: this.#movesBeforeEntry, names: this.holders.map(({ name }) => name) });
    this.#hasNewLineUp = false;
  }

  playedAs(part: Part): GamePlayed {
    const { record, outcome } = this.session;
    return { ...part, record, lineUps: this.#lineUps, isOver: outcome !== null };
  }

  /** A fresh state, in which the last entry's moves are one. */
  stateFor(viewer: Seat | null): TableState {
    const state = this.host.stateFor(viewer);
    const earlier = this.#earlier;
    if (earlier?.until !== state.moveCount || !earlier.first) return state;
    const news = [...(earlier.news.get(viewer) ?? []), ...state.news];
    return Object.assign(state, { news, lastMove: { ...earlier.first, happenings: news } });
  }

  #playAlso(move: string): void {
    const { moveCount, setup } = this.session;
    if (moveCount > this.#movesBeforeEntry) {
      const news = new Map(
        [null, ...setup.seats.keys()].map((viewer) => [viewer, this.stateFor(viewer).news]),
      );
      this.#earlier = { first: this.stateFor(null).lastMove, news, until: moveCount + 1 };
    }
    this.host.play(move);
  }
}
