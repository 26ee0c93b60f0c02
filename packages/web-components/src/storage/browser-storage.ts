import { optionError, readRecord, recordsIn } from "@parlour/core";
import { messageOf } from "@parlour/core/internal/basics";
import type { KeptMatch, MatchStorage } from "@parlour/table/internal";
import type { Alerts } from "../dom/alerts.ts";
import { problemWith } from "../dom/problem.ts";

/** A match that gave way to another. */
export interface EarlierMatch {
  /** Null if it can't be read. */
  readonly names: readonly string[] | null;
  readonly games: number;
  readonly text: string;
}

function refusal(problem: string): Error {
  return optionError("storageKey", problem);
}

/**
 * A match's place in `localStorage`. It never writes over anything that it couldn't read, or hasn't seen. Beside the
 * match are `<key>:settings`, and `<key>:earlier:1` and so on.
 */
export class BrowserStorage implements MatchStorage {
  readonly key: string;
  readonly #alerts: Alerts;
  #slot: string;
  #seen: string | null = null;
  /** By their own keys, the latest last. */
  #earlier = new Map<string, EarlierMatch>();

  constructor(key: string, alerts: Alerts) {
    this.key = this.#slot = key;
    this.#alerts = alerts;
  }

  /** The latest first. */
  get earlier(): EarlierMatch[] {
    return [...this.#earlier.values()].reverse();
  }

  /** What `take` refuses stays where it is, and the match moves one slot along, to the key with a "+" after it. */
  restore(take: (kept: KeptMatch) => void): void {
    this.#attempt(() => {
      this.#findEarlier();
      let trouble: string | undefined;
      for (; (this.#seen = read(this.#slot)) !== null; this.#slot += "+") {
        try {
          take({ text: this.#seen, askedFor: read(`${this.#slot}:settings`) });
          return;
        } catch (error) {
          trouble = messageOf(error);
        }
      }
      if (trouble) throw refusal(`what is kept there can't be read, and is left as it is. ${trouble}`);
    });
  }

  keep({ text, askedFor }: KeptMatch, setAside: boolean): boolean {
    return this.#attempt(() => {
      const there = read(this.#slot);
      if (there !== null && there !== this.#seen)
        throw refusal("another game is using it, so this one isn't kept.");
      if (there !== null && setAside) this.#setAside(there);
      write(this.#slot, text);
      this.#seen = text;
      write(`${this.#slot}:settings`, askedFor);
      // One that has been brought back is no longer an earlier one.
      for (const [key, match] of this.#earlier) {
        if (match.text === text && this.#earlier.delete(key)) write(key, null);
      }
    });
  }

  #attempt(work: () => void): boolean {
    const problem = problemWith(work);
    // Even with no problem, since the earlier matches that the element lists may have changed.
    this.#alerts.note("storage", problem);
    return !problem;
  }

  #setAside(text: string): void {
    const key = `${this.key}:earlier:${this.#findEarlier() + 1}`;
    if (!this.earlier.some((match) => match.text === text)) write(key, text);
    this.#findEarlier();
  }

  /** Gives the latest one's number. */
  #findEarlier(): number {
    const prefix = `${this.key}:earlier:`;
    const numbers = withStorage((storage) => Object.keys(storage))
      .flatMap((key) => (key.startsWith(prefix) && Number(key.slice(prefix.length))) || [])
      .sort((one, other) => one - other);
    this.#earlier = new Map(
      numbers.map((number) => [prefix + String(number), described(read(prefix + String(number)) ?? "")]),
    );
    return numbers.at(-1) ?? 0;
  }
}

function described(text: string): EarlierMatch {
  let match: EarlierMatch = { names: null, games: 0, text };
  problemWith(() => {
    const records = recordsIn(text);
    match = { names: readRecord(records.at(-1)?.data).names ?? [], games: records.length, text };
  });
  return match;
}

function read(key: string): string | null {
  return withStorage((storage) => storage.getItem(key));
}

function write(key: string, text: string | null): void {
  withStorage((storage) => {
    if (text === null) storage.removeItem(key);
    else storage.setItem(key, text);
  });
}

function withStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    const state = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    throw refusal(`the browser's storage is ${state}, so this game isn't kept.`);
  }
}
