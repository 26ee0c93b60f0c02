import { recordsIn, type Game, type GameTypes, type GivenSetup } from "@parlour/core";
import { MatchKeeper } from "@parlour/table/internal";
import type { Alerts } from "../dom/alerts.ts";
import type { GameErrorDetail } from "../dom/events.ts";
import { problemWith } from "../dom/problem.ts";
import { BrowserStorage, type EarlierMatch } from "../storage/browser-storage.ts";

/** What a page has set as `record` or `records`, or a person has opened. */
export interface GivenRecords {
  readonly property: "record" | "records";
  readonly value: unknown;
}

/** The match that a page's settings, records and storage come to. */
export class PageMatch<T extends GameTypes> {
  readonly keeper: MatchKeeper<T>;
  readonly #alerts: Alerts;
  readonly #redraw: () => void;
  #storage: BrowserStorage | null = null;
  #isKeepingDue = false;

  constructor(game: Game<T>, alerts: Alerts, redraw: () => void) {
    this.keeper = new MatchKeeper(game, freshSeed);
    this.#alerts = alerts;
    this.#redraw = redraw;
  }

  /** The matches that gave way under this key, the latest first. */
  get earlier(): readonly EarlierMatch[] {
    return this.#storage?.earlier ?? [];
  }

  /** Gives what is wrong with `given`, if anything. `setup` is null if it was refused. */
  update(
    setup: GivenSetup<T> | null,
    storageKey: unknown,
    given: GivenRecords | null,
  ): GameErrorDetail | null {
    this.#keepNow();
    if (setup) this.keeper.ask(setup);
    const key = typeof storageKey === "string" || typeof storageKey === "number" ? String(storageKey) : "";
    if (key !== (this.#storage?.key ?? "")) {
      this.#storage = key ? new BrowserStorage(key) : null;
      this.#alerts.note(
        "storage",
        problemWith(() => {
          this.keeper.useStorage(this.#storage);
        }),
      );
    }
    this.keep();
    return (
      given &&
      problemWith(() => {
        this.#load(given);
      }, given.property)
    );
  }

  /** Writes once, however many changes a script makes in a row. */
  keep(): void {
    this.#isKeepingDue = true;
    queueMicrotask(() => {
      this.#keepNow();
    });
  }

  #keepNow(): void {
    if (!this.#isKeepingDue) return;
    this.#isKeepingDue = false;
    let hasKept = false as boolean;
    const problem = problemWith(() => (hasKept = this.keeper.keep()));
    if (problem ?? hasKept) this.#alerts.note("storage", problem);
    // Keeping one match may have set another aside.
    if (hasKept) this.#redraw();
  }

  #load({ property, value }: GivenRecords): void {
    const records = typeof value === "string" ? recordsIn(value).map(({ data }) => data) : [value].flat();
    if (property === "record" && records.length === 1) this.keeper.loadGame(records[0]);
    else this.keeper.load(records);
  }
}

function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
