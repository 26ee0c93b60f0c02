import type { Roster } from "@parlour/bots";
import type { Game, GameTypes } from "@parlour/core";
import { blankSettings, KeptTable } from "@parlour/table/internal";
import type { GivenRecords, MatchStorage, TableClient } from "@parlour/table/internal";
import type { LitElement, ReactiveController } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { problemWith } from "../dom/problem.ts";
import { browserStorage } from "../storage/browser-storage.ts";
import { PageClock } from "./page-clock.ts";
import { readSettings, type GivenSettings, type Settings } from "./settings.ts";

/** Anything that shows that a person is at the page. */
const SIGNS_OF_A_PERSON = ["click", "keydown", "input"];

/** Gives a table an element's properties, and the page's clock and storage. */
export class PageTable<T extends GameTypes> implements ReactiveController {
  readonly clock = new PageClock();
  readonly own: KeptTable<T>;
  /** The last that were good. */
  settings: Settings<T>;
  storage: MatchStorage | null = null;
  givenOptions: unknown;
  readonly #element: LitElement;
  readonly #alerts: Alerts;
  readonly #onState: (client: TableClient<T>) => void;
  readonly #readSettings: (properties: GivenSettings) => Settings<T>;
  #givenRecords: GivenRecords | undefined;
  #isStale = true;
  #elsewhere: TableClient<T> | null = null;
  #client: TableClient<T> | undefined;
  #unsubscribe: (() => void) | undefined;
  #listening: AbortController | undefined;

  constructor(
    element: LitElement,
    game: Game<T>,
    bots: Roster<T>,
    alerts: Alerts,
    onState: (client: TableClient<T>) => void,
  ) {
    this.settings = { ...blankSettings(bots), speed: 1 };
    this.own = new KeptTable(game, bots, freshSeed, this.clock.calmDown);
    this.#element = element;
    this.#alerts = alerts;
    this.#onState = onState;
    this.#readSettings = (properties) => readSettings(game, bots, properties, this.givenOptions);
    element.addController(this);
  }

  /** There is none until there have been good settings, or a good record. */
  get client(): TableClient<T> | undefined {
    if (this.#isStale) this.#catchUp();
    return this.#client;
  }

  /** Call when a property has changed. Those that are set together are judged together, when the game is next needed. */
  invalidate(given?: GivenRecords): void {
    this.#isStale = true;
    if (given) this.#givenRecords = [given.value ?? []].flat().length > 0 ? given : undefined;
    this.#element.requestUpdate();
  }

  /** A table that is hosted somewhere else takes the place of the element's own. */
  sitAt(client: TableClient<T> | null): void {
    this.own.close();
    this.#elsewhere = client;
    this.#follow();
    this.invalidate();
  }

  restart(): void {
    const { client } = this;
    if (this.#elsewhere) void client?.send({ type: "rematch", at: client.state.at });
    else this.own.restart();
    this.#follow();
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    for (const type of SIGNS_OF_A_PERSON)
      this.#element.ownerDocument.addEventListener(type, this.own.keeper.notePlayer, {
        signal,
        capture: true,
      });
    this.own.runBy(this.clock);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.own.runBy(null);
  }

  #catchUp(): void {
    const properties = this.#element as unknown as GivenSettings;
    const given = this.#givenRecords;
    [this.#isStale, this.#givenRecords] = [false, undefined];
    this.settings = { ...this.settings, setup: null };
    const badSetting = problemWith(() => (this.settings = this.#readSettings(properties)));
    if (this.clock.speed !== this.settings.speed) {
      this.clock.speed = this.settings.speed;
      if (this.#element.isConnected) this.own.runBy(this.clock);
    }
    const badRecords = problemWith(() => {
      if (!this.#elsewhere) this.own.update(this.settings, this.#storageAt(properties.storageKey), given);
    }, given?.as);
    this.#follow();
    if (!this.storage) this.#alerts.note("storage", null);
    this.#alerts.note("setting", badSetting);
    if (badRecords) this.#alerts.note("refusal", badRecords);
  }

  #storageAt(given: unknown): MatchStorage | null {
    const key = typeof given === "string" || typeof given === "number" ? String(given) : "";
    if (key === (this.storage?.key ?? "")) return this.storage;
    return (this.storage = key ? browserStorage(key, this.#alerts) : null);
  }

  #follow(): void {
    const client = this.#elsewhere ?? this.own.client;
    if (client === this.#client) return;
    this.#client = client;
    this.#unsubscribe?.();
    if (!client) return;
    const tell = (): void => {
      this.#alerts.note("refusal", null);
      this.clock.follow(client.state);
      this.#onState(client);
    };
    this.#unsubscribe = client.subscribe(tell);
    tell();
  }
}

function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
