import { random, type Roster } from "@parlour/bots";
import { recordsIn, replay, Session, type Game, type GameTypes } from "@parlour/core";
import { readSettings, type GivenSettings, type Settings } from "./settings.ts";
import { Shelf } from "./shelf.ts";
import { Table } from "./table.ts";

/** Keeps the table that a page has asked for. What is refused, or makes no difference, leaves it as it was. */
export class TableKeeper<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #builtInBots: Roster<T>;
  #settings: Settings<T>;
  #table: Table<T> | null = null;
  #shelf: Shelf | null = null;
  /** The table that is on the shelf, and the one that was found there. */
  #shelved: Table<T> | null = null;
  #restored: Table<T> | null = null;

  constructor(game: Game<T>, builtInBots: Roster<T>) {
    this.#game = game;
    this.#builtInBots = builtInBots;
    this.#settings = {
      setup: {},
      roster: builtInBots,
      bot: random,
      speed: 1,
      autoplays: false,
      isReadOnly: false,
    };
  }

  /** Null until there have been good settings, or a good record. */
  get table(): Table<T> | null {
    return this.#table;
  }

  get settings(): Settings<T> {
    return this.#settings;
  }

  /** A game that nobody has begun doesn't take a kept one's place. */
  get isWorthKeeping(): boolean {
    return this.#table === this.#shelved || this.#table?.session.moveCount !== 0;
  }

  /**
   * Begins a new match if the settings describe a different one. A script often sets the rest of them after the kept
   * game has been taken up, so that one stays, or comes back, if it is what they now ask for. Throws an `OptionError`.
   */
  configure(given: GivenSettings, givenOptions: unknown): void {
    const before = this.#settings.setup;
    const settings = readSettings(this.#game, this.#builtInBots, given, givenOptions);
    const parts = Object.entries(settings.setup);
    const changed = parts.filter(([part, value]) => !isSameData(value, Reflect.get(before, part)));
    const asked = parts.filter(([, value]) => value !== undefined);
    const fitting = ifBegunWith(changed, this.#table) ?? (this.#shelf && ifBegunWith(asked, this.#shelved));
    this.#settings = settings;
    if (fitting) (this.#table = fitting).reseat(settings);
    else this.#beginMatch();
  }

  /** Takes up a record, or the match in a file's text, unless it is the game in hand. Throws what is wrong with it. */
  load(source: unknown): void {
    const records = typeof source === "string" ? recordsIn(source).map(({ data }) => data) : [source];
    let table: Table<T> | undefined;
    for (const record of records) {
      const session = replay(this.#game, record);
      if (table) table.nextGame(session);
      else table = new Table(session, this.#settings);
    }
    if (table && !isSameData(table.session.record, this.#table?.session.record)) this.#table = table;
  }

  /** A game from storage is played out as it was begun, but the next one is as the page now asks. */
  nextGame(): void {
    const table = this.#table;
    const isOutdated = !isSameData(
      { ...table?.session.setup, seed: "" },
      { ...this.#settings.setup, seed: "" },
    );
    if (table === this.#restored && isOutdated) this.#shelved = this.#beginMatch();
    else table?.nextGame();
  }

  /** Takes up whatever is kept under a key, if the key is new. Throws an `OptionError`. */
  useStorage(key: string | null | undefined): void {
    if (key === this.#shelf?.key) return;
    this.#shelf = key ? new Shelf(key) : null;
    this.#shelf?.restore((text) => {
      this.load(text);
      this.#shelved = this.#restored = this.#table;
    });
  }

  /** Keeps the match, if there is a key. Throws an `OptionError`. */
  store(): void {
    this.#shelved = this.#table;
    if (this.#table) this.#shelf?.keep(this.#table.text);
  }

  #beginMatch(): Table<T> {
    const { setup } = this.#settings;
    const session = new Session(this.#game, { ...setup, seed: setup.seed ?? freshSeed() });
    return (this.#table = new Table(session, this.#settings));
  }
}

/** The table, if its match began with these parts of a setup. */
function ifBegunWith<T extends GameTypes>(
  parts: [string, unknown][],
  table: Table<T> | null,
): Table<T> | null {
  const first = table?.match.records[0];
  return first && parts.every(([part, value]) => isSameData(value, Reflect.get(first, part))) ? table : null;
}

function isSameData(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
