import { random, type Roster } from "@parlour/bots";
import { HUMAN, type Game, type GameTypes } from "@parlour/core";
import { absentBots, adviserIn, botsNamedBy, LocalClient, TableHost } from "@parlour/table/internal";
import type { MatchToHost, TableClient, Seating } from "@parlour/table/internal";
import type { LitElement, ReactiveController } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { problemWith } from "../dom/problem.ts";
import { PageClock } from "./page-clock.ts";
import { PageMatch, type GivenRecords } from "./page-match.ts";
import { readSettings, type GivenSettings, type Settings } from "./settings.ts";

/** Anything that shows that a person is at the page. */
const SIGNS_OF_A_PERSON = ["click", "keydown", "input"];

interface Hosted<T extends GameTypes> {
  readonly match: MatchToHost<T>;
  readonly host: TableHost<T>;
  readonly client: LocalClient<T>;
}

/** Hosts the table that an element's properties describe, for as long as the element is in a page. */
export class PageTable<T extends GameTypes> implements ReactiveController {
  readonly clock = new PageClock();
  readonly match: PageMatch<T>;
  givenOptions: unknown;
  readonly #element: LitElement;
  readonly #game: Game<T>;
  readonly #builtInBots: Roster<T>;
  readonly #alerts: Alerts;
  readonly #onState: (client: TableClient<T>) => void;
  #settings: Omit<Settings<T>, "setup">;
  #givenRecords: GivenRecords | null = null;
  #isStale = true;
  #hosted: Hosted<T> | null = null;
  /** A table that is hosted somewhere else, and takes this one's place. */
  #elsewhere: { readonly client: TableClient<T>; readonly leave: () => void } | null = null;
  #listening: AbortController | undefined;

  constructor(
    element: LitElement,
    game: Game<T>,
    bots: Roster<T>,
    alerts: Alerts,
    onState: (client: TableClient<T>) => void,
  ) {
    this.#element = element;
    this.#game = game;
    this.#builtInBots = bots;
    this.#alerts = alerts;
    this.#onState = onState;
    this.#settings = { roster: bots, bot: random, speed: 1, autoplays: false, isReadOnly: false };
    this.match = new PageMatch(game, alerts, () => {
      element.requestUpdate();
    });
    element.addController(this);
  }

  /** Null until there have been good settings, or a good record. */
  get client(): TableClient<T> | null {
    this.#catchUp();
    return this.#elsewhere?.client ?? this.#hosted?.client ?? null;
  }

  /** The last that were good. */
  get settings(): Omit<Settings<T>, "setup"> {
    return this.#settings;
  }

  /** Who plays the last seat: "human", or a bot of the page's roster. */
  get opponent(): string {
    return this.#seatingFor(this.#hosted?.host.sitters ?? []).bots.at(-1)?.name ?? HUMAN;
  }

  /** A bot that a record names, for which the page's own stands in. */
  get absentBot(): string | undefined {
    return absentBots(this.#hosted?.host.sitters ?? [], this.#settings.roster)[0];
  }

  /** Call when a property has changed. Those that are set together are judged together, when the game is next needed. */
  invalidate(given?: GivenRecords): void {
    this.#isStale = true;
    if (given) this.#givenRecords = [given.value ?? []].flat().length > 0 ? given : null;
    this.#element.requestUpdate();
  }

  sitAt(client: TableClient<T> | null): void {
    this.#hosted?.host.runBy(null);
    this.#hosted = null;
    this.#elsewhere?.leave();
    this.#elsewhere = client && { client, leave: this.#follow(client) };
    this.invalidate();
  }

  /** Begins the match's next game, or a new match if the page has asked for another since this one was kept. */
  restart(): void {
    const { client } = this;
    this.match.keeper.notePlayer();
    if (!this.#elsewhere && this.match.keeper.catchUpWithSettings()) this.invalidate();
    else void client?.send({ type: "rematch", at: client.state.at });
    this.#catchUp();
    this.#setOff();
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal, capture: true };
    for (const type of SIGNS_OF_A_PERSON) {
      this.#element.ownerDocument.addEventListener(
        type,
        () => {
          this.match.keeper.notePlayer();
        },
        options,
      );
    }
    this.#run();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#hosted?.host.runBy(null);
  }

  #catchUp(): void {
    if (!this.#isStale) return;
    const [before, given] = [this.#settings, this.#givenRecords];
    [this.#isStale, this.#givenRecords] = [false, null];

    const properties = this.#element as unknown as GivenSettings;
    let setup: Settings<T>["setup"] | null = null;
    const badSetting = problemWith(() => {
      ({ setup } = this.#settings = readSettings(
        this.#game,
        this.#builtInBots,
        properties,
        this.givenOptions,
      ));
    });
    const { speed, autoplays, isReadOnly } = this.#settings;
    this.clock.speed = speed;
    const badRecords = this.#elsewhere ? null : this.match.update(setup, properties.storageKey, given);
    const match = !this.#elsewhere && this.match.keeper.match;

    if (match && (match !== this.#hosted?.match || isReadOnly !== before.isReadOnly)) this.#host(match);
    else if (this.#hosted) this.#hosted.host.reseat(this.#seatingFor(this.#hosted.host.sitters));
    if (autoplays !== before.autoplays) this.#setOff();
    if (speed !== before.speed) this.#run();
    this.#alerts.note("setting", badSetting);
    if (badRecords) this.#alerts.note("refusal", badRecords);
  }

  #host(match: MatchToHost<T>): void {
    this.#hosted?.host.runBy(null);
    const seating = this.#seatingFor(match.records.at(-1)?.seats ?? []);
    const host = new TableHost(match, { seating, storage: this.match });
    const client = new LocalClient(host, { isOnShow: this.#settings.isReadOnly });
    this.#hosted = { match, host, client };
    this.#follow(client);
    this.#setOff();
    this.#run();
  }

  #follow(client: TableClient<T>): () => void {
    this.#alerts.note("refusal", null);
    this.#onState(client);
    return client.subscribe(() => {
      this.#alerts.note("refusal", null);
      const { playOut, goesOn } = client.state;
      if (playOut === "off") this.clock.setHurrying(false);
      else if (!goesOn) this.clock.rest();
      this.#onState(client);
    });
  }

  /** Each game begins at an even pace if it plays itself, and otherwise waits. */
  #setOff(): void {
    const client = this.#hosted?.client;
    if (!client) return;
    const { seats, at } = client.state;
    const playsItself = this.#settings.autoplays || seats.every(({ isBot }) => isBot);
    this.clock.setHurrying(false);
    void client.send({ type: "play-out", playOut: playsItself ? "to-decisions" : "off", at });
  }

  #run(): void {
    this.#hosted?.host.runBy(this.#element.isConnected && !this.#settings.isReadOnly ? this.clock : null);
  }

  /** A visitor can't supply a bot that is missing, so the page's own stands in. */
  #seatingFor(sitters: readonly string[]): Seating<T> {
    const { roster, bot } = this.#settings;
    return { bots: botsNamedBy(sitters, roster, bot), adviser: adviserIn(this.#builtInBots) };
  }
}
