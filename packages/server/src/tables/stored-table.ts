import { setImmediate } from "node:timers/promises";
import type { Roster } from "@parlour/bots";
import type { Game } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { OnlineTable, serverPhrases, TableError } from "@parlour/table/internal";
import type { OnlineTableDependencies, Result } from "@parlour/table/internal";
import { PAGE, type Store } from "../store/store.ts";
import { noSuchTable } from "./errors.ts";

/** Reading a long table lets others have a turn this often, in milliseconds. */
const LONGEST_HOLD = 5;

export interface StoredTableDependencies extends OnlineTableDependencies {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly botsFor: (game: Game) => Roster;
  log(message: string): void;
}

/** Keeps a table in step with its entries in the store. It takes one call at a time. */
export class StoredTable {
  readonly #id: string;
  readonly #dependencies: StoredTableDependencies;
  /** Null until it is read, and again whenever it may hold something that the store doesn't. */
  #table: OnlineTable | null = null;
  #length = 0;
  #changedAt = 0;
  /** Set once the rules are found not to fit the entries. They can't change while the server runs. */
  #misfit: TableError | null = null;

  constructor(id: string, dependencies: StoredTableDependencies) {
    this.#id = id;
    this.#dependencies = dependencies;
  }

  /** How many entries it has read or written. */
  get length(): number {
    return this.#length;
  }

  get mustBeReadAfresh(): boolean {
    return this.#table === null;
  }

  /** The table as it is stored. If it was known before, `onEntry` sees it after each entry that another server added. */
  async read(onEntry: (table: OnlineTable) => void): Promise<OnlineTable> {
    if (this.#misfit) throw this.#misfit;
    const known = this.#table;
    if (known && !this.#dependencies.store.isShared) return known;
    const table = known ?? (await this.#unplayed());
    let breathedAt = performance.now();
    for (let isMore = true; isMore;) {
      const entries = await this.#dependencies.store.entries(this.#id, this.#length);
      isMore = entries.length === PAGE;
      this.#table = null;
      for (const entry of entries) {
        this.#underTheseRules(table.game, () => {
          table.restore(entry);
        });
        this.#changedAt = entry.time;
        this.#length++;
        if (known) onEntry(table);
        if (performance.now() - breathedAt < LONGEST_HOLD) continue;
        await setImmediate();
        breathedAt = performance.now();
      }
    }
    return (this.#table = table);
  }

  /** Stores what `request` makes of the table that was just read. It is `overtaken` if another server wrote first. */
  async write(
    table: OnlineTable,
    request: (table: OnlineTable) => Result,
  ): Promise<"added" | "unchanged" | "overtaken"> {
    const before = { changedAt: this.#changedAt, dueAt: table.dueAt };
    let result: Result;
    try {
      result = request(table);
    } catch (error) {
      if (!(error instanceof TableError)) this.#table = null;
      throw error;
    }
    if (result === null) return "unchanged";
    if ("code" in result) {
      // A fault in a game's own chart may have left a move half made.
      if (result.code === "bad-game") this.#table = null;
      throw new TableError(result);
    }

    this.#table = null;
    const addition = { id: this.#id, position: this.#length, entry: result, before, dueAt: table.dueAt };
    if (!(await this.#dependencies.store.add(addition))) return "overtaken";
    this.#table = table;
    this.#length++;
    this.#changedAt = result.time;
    return "added";
  }

  forget(): void {
    this.#table = this.#misfit = null;
  }

  async #unplayed(): Promise<OnlineTable> {
    const plan = await this.#dependencies.store.plan(this.#id);
    if (!plan) throw noSuchTable();
    const game = this.#dependencies.games.find(({ id }) => id === plan.game);
    if (!game) throw new TableError({ code: "no-game", ...serverPhrases.say("noGame", plan.game) });
    this.#length = this.#changedAt = 0;
    return this.#underTheseRules(game, () => new OnlineTable(game, plan, this.#dependencies));
  }

  /** Runs `replay`, on something that the rules took when it was stored. If it fails, they are other rules now. */
  #underTheseRules<Result>({ id }: Game, replay: () => Result): Result {
    try {
      return replay();
    } catch (error) {
      this.#dependencies.log(
        `The rules of "${id}" have changed since table ${this.#id} was stored. It is kept as it is, and opens again ` +
          `with the earlier rules. At entry ${this.#length + 1}: ${messageOf(error)}`,
      );
      throw (this.#misfit = new TableError({
        code: "rules-changed",
        ...serverPhrases.say("rulesChanged", id),
      }));
    }
  }
}
