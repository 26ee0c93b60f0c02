import { random, type Roster } from "@parlour/bots";
import { replay, Session, type Game, type GameTypes } from "@parlour/core";
import { readSettings, type GivenSettings, type Settings } from "./settings.ts";
import { Table } from "./table.ts";

/** Keeps the table that a page has asked for. What is refused, or makes no difference, leaves it as it was. */
export class TableKeeper<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #builtInBots: Roster<T>;
  #settings: Settings<T>;
  #table: Table<T> | null = null;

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

  /** Begins a new match if the settings describe a different one. Throws an `OptionError`. */
  configure(given: GivenSettings, givenOptions: unknown): void {
    const settings = readSettings(this.#game, this.#builtInBots, given, givenOptions);
    const { setup } = settings;
    if (this.#table && isSameData(setup, this.#settings.setup)) {
      this.#table.reseat(settings);
    } else {
      const session = new Session(this.#game, { ...setup, seed: setup.seed ?? freshSeed() });
      this.#table = new Table(session, settings);
    }
    this.#settings = settings;
  }

  /** Begins a new match from a record, unless it is the game in hand. Throws whatever is wrong with it. */
  load(record: unknown): void {
    const session = replay(this.#game, record);
    if (isSameData(session.record, this.#table?.session.record)) return;
    this.#table = new Table(session, this.#settings);
  }
}

function isSameData(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
