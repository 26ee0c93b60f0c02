import { random, type Roster, type Strategy } from "@parlour/bots";
import { HUMAN, type Game, type GameTypes, type GivenSetup, type Match } from "@parlour/core";
import { LocalClient } from "../clients/local-client.ts";
import { TableHost, type Clock } from "../host/host.ts";
import { absentBots, botsNamedBy, seatingOf, type Seating } from "../host/seating.ts";
import { MatchKeeper, type GivenRecords } from "./match-keeper.ts";
import type { MatchStorage } from "./match-storage.ts";

export interface TableSettings<T extends GameTypes> {
  /** Null if nothing good has been asked for, which leaves the match as it is. */
  readonly setup: GivenSetup<T> | null;
  /** The bots that a seat may name. */
  readonly roster: Roster<T>;
  /** It stands in for one that a record names and the roster doesn't have. */
  readonly bot: Strategy<T>;
  readonly autoplays: boolean;
  /** Neither people nor bots move, but a script may. */
  readonly isReadOnly: boolean;
}

/** What holds until something has been asked for. */
export function blankSettings<T extends GameTypes>(roster: Roster<T>): TableSettings<T> {
  return { setup: null, roster, bot: random, autoplays: false, isReadOnly: false };
}

interface Hosted<T extends GameTypes> {
  readonly match: Match<T>;
  readonly host: TableHost<T>;
  readonly client: LocalClient<T>;
}

/** A table whose settings may change at any time. It hosts whichever match its keeper has. */
export class KeptTable<T extends GameTypes = GameTypes> {
  readonly keeper: MatchKeeper<T>;
  readonly #builtInBots: Roster<T>;
  readonly #onSetOff: (() => void) | undefined;
  #settings: TableSettings<T>;
  #hosted: Hosted<T> | undefined;
  #clock: Clock | null = null;

  /** Hints come from the `builtInBots`, whoever plays. `onSetOff` is called before a game's pace is set afresh. */
  constructor(game: Game<T>, builtInBots: Roster<T>, freshSeed: () => string, onSetOff?: () => void) {
    this.#onSetOff = onSetOff;
    this.keeper = new MatchKeeper(game, freshSeed);
    this.#builtInBots = builtInBots;
    this.#settings = blankSettings(builtInBots);
  }

  /** Another match has another client. There is none until there have been good settings, or a good record. */
  get client(): LocalClient<T> | undefined {
    return this.#hosted?.client;
  }

  /** Who plays the last seat: "human", or a bot of the roster. */
  get opponent(): string {
    return this.#seating().bots.at(-1)?.name ?? HUMAN;
  }

  /** A bot that the record names, and another stands in for. */
  get absentBot(): string | undefined {
    return absentBots(this.#sitters, this.#settings.roster)[0];
  }

  /** Takes together all that has changed. If it throws what is wrong with `records`, the rest has still been taken. */
  update(settings: TableSettings<T>, storage: MatchStorage | null, records?: GivenRecords): void {
    const before = this.#settings;
    this.#settings = settings;
    try {
      this.keeper.update(settings.setup, storage, records);
    } finally {
      if (this.keeper.match !== this.#hosted?.match || settings.isReadOnly !== before.isReadOnly)
        this.#host();
      else this.#hosted.host.reseat(this.#seating());
      if (settings.autoplays !== before.autoplays) this.#setOff();
    }
  }

  /** Begins the match's next game, or a new match if another has been asked for since this one was kept. */
  restart(): void {
    if (this.keeper.catchUpWithSettings()) this.#host();
    else void this.client?.send({ type: "rematch", at: this.client.state.at });
    this.#setOff();
  }

  /** Lets this match and later ones go on at a clock's pace, or with null holds them. */
  runBy(clock: Clock | null): void {
    this.#clock = clock;
    this.#hosted?.host.runBy(this.#settings.isReadOnly ? null : clock);
  }

  /** Stops hosting, until the next `update`. */
  close(): void {
    this.#hosted?.host.runBy(null);
    this.#hosted = undefined;
  }

  get #sitters(): readonly string[] {
    return this.#hosted?.match.session.setup.seats ?? [];
  }

  #seating(sitters = this.#sitters): Seating<T> {
    const { roster, bot } = this.#settings;
    return seatingOf(botsNamedBy(sitters, roster, bot), this.#builtInBots);
  }

  #host(): void {
    const { match } = this.keeper;
    if (!match) return;
    this.close();
    const host = new TableHost(match, {
      seating: this.#seating(match.session.setup.seats),
      storage: this.keeper,
    });
    this.#hosted = { match, host, client: new LocalClient(host, { isOnShow: this.#settings.isReadOnly }) };
    this.#setOff();
    this.runBy(this.#clock);
  }

  /** A game plays itself if it has been told to, or has no people, and otherwise waits. */
  #setOff(): void {
    const { client } = this;
    this.#onSetOff?.();
    const playsItself = this.#settings.autoplays || !this.#sitters.includes(HUMAN);
    void client?.send({
      type: "play-out",
      playOut: playsItself ? "to-decisions" : "off",
      at: client.state.at,
    });
  }
}
