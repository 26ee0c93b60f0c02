import { random, type Roster, type Strategy } from "@parlour/bots";
import { HUMAN, type Game, type GameTypes, type GivenSetup, type Match } from "@parlour/core";
import { LocalClient } from "../clients/local-client.ts";
import { TableHost, type Clock } from "../host/host.ts";
import { absentBots, botsNamedBy, seatingOf, type Seating } from "../host/seating.ts";
import type { TableClient } from "../protocol/client.ts";
import { MatchKeeper, type GivenRecords } from "./match-keeper.ts";
import { MatchStorage, type TextStore } from "./match-storage.ts";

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

/** What a kept table takes from the page around it. */
interface Surroundings<T extends GameTypes> {
  readonly store: TextStore;
  readonly freshSeed: () => string;
  /** Called before a game's pace is set afresh. */
  readonly onSetOff: () => void;
  /** Called with each new state, and when another client takes over. */
  readonly onState: (client: TableClient<T>) => void;
}

/** A table whose settings may change at any time. It hosts whichever match its keeper has, unless it sits at another's. */
export class KeptTable<T extends GameTypes = GameTypes> {
  readonly keeper: MatchKeeper<T>;
  /** Where the match is kept, if it is. */
  storage: MatchStorage | null = null;
  readonly #builtInBots: Roster<T>;
  readonly #surroundings: Surroundings<T>;
  #settings: TableSettings<T>;
  #clock: Clock | null = null;
  #hosted: Hosted<T> | undefined;
  #elsewhere: TableClient<T> | null = null;
  #client: TableClient<T> | undefined;
  #unsubscribe: (() => void) | undefined;

  /** Hints come from the `builtInBots`, whoever plays. */
  constructor(game: Game<T>, builtInBots: Roster<T>, surroundings: Surroundings<T>) {
    this.keeper = new MatchKeeper(game, surroundings.freshSeed);
    this.#builtInBots = builtInBots;
    this.#surroundings = surroundings;
    this.#settings = blankSettings(builtInBots);
  }

  /** Another match has another client. There is none until there have been good settings, or a good record. */
  get client(): TableClient<T> | undefined {
    return this.#client;
  }

  /** Who plays the last seat: "human", or a bot of the roster. */
  get opponent(): string {
    return this.#seating().bots.at(-1)?.name ?? HUMAN;
  }

  /** A bot that the record names, and another stands in for. */
  get absentBot(): string | undefined {
    return absentBots(this.#sitters, this.#settings.roster)[0];
  }

  /**
   * Takes together all that has changed, unless it sits at another table. With an empty `storageKey`, nothing is kept. If
   * it throws what is wrong with `records`, the rest has still been taken.
   */
  update(settings: TableSettings<T>, storageKey: string, records?: GivenRecords): void {
    if (this.#elsewhere) return;
    const before = this.#settings;
    this.#settings = settings;
    if (storageKey !== this.storage?.key)
      this.storage = storageKey ? new MatchStorage(storageKey, this.#surroundings.store) : null;
    try {
      this.keeper.update(settings.setup, this.storage, records);
    } finally {
      if (this.keeper.match !== this.#hosted?.match || settings.isReadOnly !== before.isReadOnly)
        this.#host();
      else this.#hosted.host.reseat(this.#seating());
      if (settings.autoplays !== before.autoplays) this.#setOff();
      this.#follow();
    }
  }

  /** A table that is hosted somewhere else takes this one's place. After null, the next `update` brings it back. */
  sitAt(client: TableClient<T> | null): void {
    this.#stopHosting();
    this.#elsewhere = client;
    this.#follow();
  }

  /** Begins the match's next game, or a new match if another has been asked for since this one was kept. */
  restart(): void {
    if (!this.#elsewhere && this.keeper.catchUpWithSettings()) this.#host();
    else void this.#client?.send({ type: "rematch", at: this.#client.state.at });
    this.#setOff();
    this.#follow();
  }

  /** Lets this match and later ones go on at a clock's pace, or with null holds them. */
  runBy(clock: Clock | null): void {
    this.#clock = clock;
    this.#hosted?.host.runBy(this.#settings.isReadOnly ? null : clock);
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
    this.#stopHosting();
    const host = new TableHost(match, {
      seating: this.#seating(match.session.setup.seats),
      storage: this.keeper,
    });
    this.#hosted = { match, host, client: new LocalClient(host, { isOnShow: this.#settings.isReadOnly }) };
    this.#setOff();
    this.runBy(this.#clock);
  }

  #stopHosting(): void {
    this.#hosted?.host.runBy(null);
    this.#hosted = undefined;
  }

  #follow(): void {
    const client = this.#elsewhere ?? this.#hosted?.client;
    if (client === this.#client) return;
    this.#client = client;
    this.#unsubscribe?.();
    if (!client) return;
    const tell = (): void => {
      this.#surroundings.onState(client);
    };
    this.#unsubscribe = client.subscribe(tell);
    tell();
  }

  /** A game that is hosted here plays itself if it has been told to, or has no people, and otherwise waits. */
  #setOff(): void {
    const client = this.#hosted?.client;
    if (!client) return;
    this.#surroundings.onSetOff();
    const playsItself = this.#settings.autoplays || !this.#sitters.includes(HUMAN);
    void client.send({
      type: "play-out",
      playOut: playsItself ? "to-decisions" : "off",
      at: client.state.at,
    });
  }
}
