import type { Roster } from "@parlour/bots";
import type { Game, GameTypes } from "@parlour/core";
import { newStrongSeed } from "@parlour/core/internal/engine";
import { blankSettings, KeptTable, type GivenRecords, type TableClient } from "@parlour/table/internal";
import type { LitElement, ReactiveController } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { problemWith } from "../dom/problem.ts";
import { browserStore } from "../storage/browser-store.ts";
import { PageClock } from "./page-clock.ts";
import { readSettings, type GivenSettings, type Settings } from "./settings.ts";

/** Anything that shows that a person is at the page. */
const SIGNS_OF_A_PERSON = ["click", "keydown", "input"];

/** Gives a table an element's properties, and the page's clock and storage. */
export class PageTable<T extends GameTypes> implements ReactiveController {
  readonly clock = new PageClock();
  readonly kept: KeptTable<T>;
  /** The last that were good. */
  settings: Settings<T>;
  givenOptions: unknown;
  readonly #element: LitElement;
  readonly #alerts: Alerts;
  readonly #readSettings: (properties: GivenSettings) => Settings<T>;
  #givenRecords: GivenRecords | undefined;
  #isStale = true;
  #listening: AbortController | undefined;

  constructor(
    element: LitElement,
    game: Game<T>,
    bots: Roster<T>,
    alerts: Alerts,
    onState: (client: TableClient<T>) => void,
  ) {
    this.settings = { ...blankSettings(bots), speed: 1 };
    this.kept = new KeptTable(game, bots, {
      store: browserStore(alerts),
      freshSeed: () => (game.rules.privateHands === false ? shortSeed() : newStrongSeed(crypto)),
      onSetOff: this.clock.calmDown,
      onState: (client) => {
        alerts.note("refusal", null);
        this.clock.follow(client.state);
        onState(client);
      },
    });
    this.#element = element;
    this.#alerts = alerts;
    this.#readSettings = (properties) => readSettings(game, bots, properties, this.givenOptions);
    element.addController(this);
  }

  /** There is none until there have been good settings, or a good record. */
  get client(): TableClient<T> | undefined {
    if (this.#isStale) this.#catchUp();
    return this.kept.client;
  }

  /** Call when a property has changed. Those that are set together are judged together, when the game is next needed. */
  invalidate(given?: GivenRecords): void {
    this.#isStale = true;
    if (given) this.#givenRecords = [given.value ?? []].flat().length > 0 ? given : undefined;
    this.#element.requestUpdate();
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    for (const type of SIGNS_OF_A_PERSON)
      this.#element.ownerDocument.addEventListener(type, this.kept.keeper.notePlayer, {
        signal,
        capture: true,
      });
    this.kept.runBy(this.clock);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.kept.runBy(null);
  }

  #catchUp(): void {
    const properties = this.#element as unknown as GivenSettings;
    const given = this.#givenRecords;
    [this.#isStale, this.#givenRecords] = [false, undefined];
    this.settings = { ...this.settings, setup: null };
    const badSetting = problemWith(() => (this.settings = this.#readSettings(properties)));
    if (this.clock.speed !== this.settings.speed) {
      this.clock.speed = this.settings.speed;
      if (this.#element.isConnected) this.kept.runBy(this.clock);
    }
    const { storageKey } = properties;
    const key = typeof storageKey === "string" || typeof storageKey === "number" ? String(storageKey) : "";
    const badRecords = problemWith(() => {
      this.kept.update(this.settings, key, given);
    }, given?.as);
    if (!this.kept.storage) this.#alerts.note("storage", null);
    this.#alerts.note("setting", badSetting);
    if (badRecords) this.#alerts.note("refusal", badRecords);
  }
}

function shortSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
