import type { Strategy } from "@parlour/bots";
import { HUMAN, type Match } from "@parlour/core";
import { gameOf, LocalClient, settingsOf, TableHost, type SeatBots } from "@parlour/table/internal";
import { isBrisk, type PageClock } from "./page-clock.ts";

interface Dependencies {
  readonly bots: SeatBots;
  /** The bot that gives the hints. */
  readonly adviser: Strategy | null;
  readonly clock: PageClock;
  readonly isReadOnly: boolean;
  /** Is called after each change of the match. */
  readonly onChange: () => void;
}

/** One match, hosted in the page, whose bots move by the page's clock. */
export class LocalTable {
  readonly match: Match;
  readonly client: LocalClient;
  readonly #host: TableHost;
  readonly #clock: PageClock;

  constructor(match: Match, { bots, adviser, clock, isReadOnly, onChange }: Dependencies) {
    this.match = match;
    this.#clock = clock;
    this.#host = new TableHost(match, { bots, adviser, store: { save: onChange }, breathe: clock.breathe });
    this.client = new LocalClient(this.#host, { isReadOnly });
  }

  /** Says whether they are other bots than those who were seated. */
  replaceBots(bots: SeatBots): boolean {
    return this.#host.replaceBots(bots);
  }

  /** A game plays itself if it `autoplays`, or has no people, and otherwise waits. */
  startPlay(autoplays: boolean): void {
    const { client } = this;
    this.#clock.calmDown();
    const playsItself = autoplays || !settingsOf(this.match).seats.includes(HUMAN);
    void client.send({
      type: "play-out",
      playOut: playsItself ? "to-decisions" : "off",
      at: client.state.at,
    });
  }

  /** Schedules the next automatic move afresh, at the clock's present speed. */
  run(): void {
    const [{ client }, game] = [this, gameOf(this.match)];
    client.setSchedule((move) =>
      this.#clock.schedule(move, isBrisk(game, client.state), this.#host.timeToSeeResult),
    );
  }

  stop(): void {
    this.client.setSchedule(null);
  }
}
