import type { Roster } from "@parlour/bots";
import { adviserIn, checkSolvedFor } from "@parlour/bots/internal";
import {
  blaming,
  HUMAN,
  isOptionError,
  type OptionError,
  type Game,
  type GameRecord,
  type GivenSetup,
  type Match,
  type Setup,
} from "@parlour/core";
import { absentBots, botsNamedBy, newMatch, openMatch, settingsOf } from "@parlour/table/internal";
import type { SeatBots, TableClient } from "@parlour/table/internal";
import type { LitElement, ReactiveController } from "lit";
import { createActor, type Actor, type SnapshotFrom } from "xstate";
import type { Alerts } from "../dom/alerts.ts";
import type { GameErrorDetail } from "../dom/events.ts";
import { problemOf, problemWith } from "../dom/problem.ts";
import { BrowserStore } from "./browser-store.ts";
import { isSameData } from "./compare.ts";
import { freshSeed } from "./fresh-seed.ts";
import { LocalTable } from "./local-table.ts";
import { matchMachine, type MatchEvent } from "./machine.ts";
import { PageClock } from "./page-clock.ts";
import { blankSettings, readSettings, type GivenSettings, type Settings } from "./settings.ts";
import { changedSetup, type SetupChange } from "./setup-changes.ts";

const GESTURES = ["click", "keydown", "input", "change"];

/** What a script has set. As a `record`, the game in hand alone leaves its match as it is. */
interface GivenRecords {
  readonly property: "record" | "records";
  readonly value: unknown;
}

/** Tells the match's machine what an element's page does, and puts whichever match the machine has on the table. */
export class MatchController implements ReactiveController {
  readonly clock = new PageClock();
  readonly store: BrowserStore;
  /** The last that were good. */
  settings: Settings;
  /** The element's `options` property, as it was last set. */
  givenOptions: unknown;
  readonly #element: LitElement;
  readonly #game: Game;
  readonly #gamesBots: Roster;
  readonly #alerts: Alerts;
  readonly #onState: (client: TableClient) => void;
  #actor: Actor<typeof matchMachine>;
  #local: LocalTable | undefined;
  /** A replay's or a server's, which is shown in place of the local one. */
  #external: TableClient | null = null;
  #shown: { readonly client: TableClient; readonly unsubscribe: () => void } | undefined;
  #hasNewProperties = true;
  #givenRecords: (GivenRecords & { readonly isInGesture: boolean }) | undefined;
  #lastGesture: Event | undefined;
  #listening: AbortController | undefined;

  /** `onState` is called with each new state, and when another client takes over. Hints come from `bots`, whoever plays. */
  constructor(
    element: LitElement,
    game: Game,
    bots: Roster,
    alerts: Alerts,
    onState: (client: TableClient) => void,
  ) {
    this.#element = element;
    this.#game = game;
    this.#gamesBots = bots;
    this.#alerts = alerts;
    this.#onState = onState;
    this.settings = blankSettings(bots);
    this.store = new BrowserStore(game, (problem) => {
      alerts.note("storage", problem);
    });
    this.#actor = this.#startActor();
    element.addController(this);
  }

  /** Another match has another client. There is none until there have been good settings, or a good record. */
  get client(): TableClient | undefined {
    if (this.#hasNewProperties) this.#readProperties();
    return this.#shown?.client;
  }

  /** The whole match, the game in hand last. A server's table gives none. */
  get records(): GameRecord[] {
    const record = this.client?.record;
    return this.#external ? [record ?? []].flat() : (this.#match?.records ?? []);
  }

  /** The settings of the match on the table, if it is the element's own. */
  get setup(): Setup | undefined {
    return this.#local && settingsOf(this.#local.match);
  }

  /** The last seat's bot, by a name that the page has, or "human" if only people play. */
  get opponent(): string {
    return this.#bots().findLast((bot) => bot !== null)?.name ?? HUMAN;
  }

  /** A bot that the match names, and that another stands in for. */
  get absentBot(): string | undefined {
    return absentBots(this.setup?.seats ?? [], this.settings.roster)[0];
  }

  /** Call when a property has changed. Those that are set together are judged together, when the game is next needed. */
  invalidate(given?: GivenRecords): void {
    this.#hasNewProperties = true;
    if (given) {
      const isInGesture = Boolean(this.#lastGesture?.eventPhase);
      this.#givenRecords = [given.value ?? []].flat().length > 0 ? { ...given, isInGesture } : undefined;
    }
    this.#element.requestUpdate();
  }

  /** Shows another table. After null, the element's own match comes back as it was. */
  showTable(client: TableClient | null): void {
    this.#local?.stop();
    this.#local = undefined;
    this.#external = client;
    this.#show();
    this.invalidate();
  }

  /** A person or a script has done something, so the page is no longer loading. */
  readonly noteGesture = (event?: Event): void => {
    this.#lastGesture = event ?? this.#lastGesture;
    this.#actor.send({ type: "gesture" });
  };

  /** Puts a match of the visitor's choosing on the table. What is wrong with it is shown, and changes nothing. */
  open(records: unknown): void {
    this.#openOrRefuse(
      () => this.#checked(openMatch(this.#game, records)),
      (error) => problemOf(error, "records"),
    );
  }

  /** Begins a match with one setting changed. A refusal is shown as `explain` words it, and changes nothing. */
  changeSetup(change: SetupChange, explain: (error: OptionError) => string): void {
    const { setup } = this;
    const { seed } = this.#actor.getSnapshot().context.attributes;
    if (!setup) return;
    this.#openOrRefuse(
      () => this.#begin({ ...changedSetup(this.#game, setup, change), seed }),
      (error) => (isOptionError(error) ? { code: error.code, message: explain(error) } : problemOf(error)),
    );
  }

  /** Begins the match's next game, or a new match if the author has asked for another since this one was stored. */
  restart(): void {
    const { client } = this;
    if (!this.#external) {
      this.noteGesture();
      this.#send({ type: "restart" });
      this.#host();
    }
    if (this.client !== client) return;
    void client?.send({ type: "rematch", at: client.state.at });
    this.#startPlay();
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    for (const type of GESTURES)
      this.#element.ownerDocument.addEventListener(type, this.noteGesture, { signal, capture: true });
    this.#setPace();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#setPace();
  }

  get #match(): Match | null {
    return this.#actor.getSnapshot().context.match;
  }

  readonly #begin = (setup: GivenSetup): Match =>
    this.#checked(newMatch(this.#game, { ...setup, seed: setup.seed ?? freshSeed(this.#game) }));

  /** Throws if one of the match's seats has a saved strategy for other options. */
  #checked(match: Match): Match {
    const { seats, options } = settingsOf(match);
    blaming("strategies", () => {
      for (const bot of this.#bots(seats)) if (bot) checkSolvedFor(this.#game, bot, options);
    });
    return match;
  }

  /** While another table is on show, whatever concerns the element's own match waits. */
  #readProperties(): void {
    const properties = this.#element as object as GivenSettings;
    const before = this.settings;
    this.#hasNewProperties = false;
    const badSetting = problemWith(() => {
      const { setup, ...settings } = readSettings(this.#game, this.#gamesBots, properties, this.givenOptions);
      this.settings = settings;
      if (!this.#external && !isSameData(setup, this.#actor.getSnapshot().context.attributes))
        this.#send({ type: "attributes", attributes: setup });
    });
    const { speed, isReadOnly, autoplays } = this.settings;
    this.clock.speed = speed;
    this.#alerts.note("setting", badSetting);
    if (this.#external) return;

    this.#useKey(properties);
    const badRecords = this.#takeRecords();
    this.#host(isReadOnly !== before.isReadOnly);
    if (autoplays !== before.autoplays) this.#startPlay();
    else if (speed !== before.speed) this.#setPace();
    if (badRecords) this.#alerts.note("refusal", badRecords);
  }

  #useKey({ storageKey }: GivenSettings): void {
    const key = typeof storageKey === "string" || typeof storageKey === "number" ? String(storageKey) : "";
    if (key === this.store.key) return;
    this.store.flush();
    const history = this.store.history(this.#match);
    this.store.useKey(key, this.settings);
    if (key) this.#send({ type: "storageKey", ...history });
  }

  /** Gives what is wrong with the records that a script has set, if it has set any. */
  #takeRecords(): GameErrorDetail | null {
    if (!this.#givenRecords) return null;
    const { property, value, isInGesture } = this.#givenRecords;
    this.#givenRecords = undefined;
    return problemWith(() => {
      const match = this.#checked(openMatch(this.#game, value));
      const { records } = match;
      const inHand = this.#match?.records.slice(property === "record" && records.length === 1 ? -1 : 0);
      if (!isSameData(records, inHand)) this.#send({ type: "record", match, isInGesture });
    }, property);
  }

  #openOrRefuse(make: () => Match, describe: (error: unknown) => GameErrorDetail): void {
    let problem: GameErrorDetail | undefined;
    try {
      this.#send({ type: "open", match: make() });
    } catch (error) {
      problem = describe(error);
    }
    this.#host();
    if (problem) this.#alerts.note("refusal", problem);
  }

  /** If a game can't begin, this throws why, and the machine stands as it did. */
  #send(event: MatchEvent): void {
    this.store.flush();
    const before = this.#actor.getSnapshot();
    this.#actor.send(event);
    const after = this.#actor.getSnapshot();
    if (after.status !== "error") return;
    this.#actor = this.#startActor(before);
    throw after.error;
  }

  #startActor(snapshot?: SnapshotFrom<typeof matchMachine>): Actor<typeof matchMachine> {
    const actor = createActor(matchMachine, { input: { store: this.store, begin: this.#begin }, snapshot });
    // With no error listener, XState would throw the error again from a timer.
    actor.subscribe({ error: () => undefined });
    return actor.start();
  }

  #bots(seats = this.setup?.seats ?? []): SeatBots {
    return botsNamedBy(seats, this.settings.roster, this.settings.bot);
  }

  /** Gives the machine's match a host and a client, unless it has them. */
  #host(afresh = false): void {
    const match = this.#match;
    if (!match) return;
    if (match === this.#local?.match && !afresh) {
      if (this.#local.replaceBots(this.#bots())) this.#setPace();
      return;
    }
    this.#local?.stop();
    this.#local = new LocalTable(match, {
      bots: this.#bots(settingsOf(match).seats),
      adviser: adviserIn(this.#gamesBots),
      clock: this.clock,
      isReadOnly: this.settings.isReadOnly,
      onChange: () => {
        this.#actor.send({ type: "change" });
      },
    });
    this.#startPlay();
    this.#show();
  }

  #startPlay(): void {
    this.#local?.startPlay(this.settings.autoplays);
    this.#setPace();
  }

  #setPace(): void {
    if (this.#element.isConnected && !this.settings.isReadOnly) this.#local?.run();
    else this.#local?.stop();
  }

  #show(): void {
    const client = this.#external ?? this.#local?.client;
    if (client === this.#shown?.client) return;
    this.#shown?.unsubscribe();
    this.#shown = undefined;
    if (!client) return;
    const tell = (): void => {
      this.clock.follow(client.state);
      this.#onState(client);
    };
    this.#shown = { client, unsubscribe: client.subscribe(tell) };
    tell();
  }
}
