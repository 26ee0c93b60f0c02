import { optionError, ParlourError, readRecord, recordsIn } from "@parlour/core";
import { messageOf } from "@parlour/core/internal/basics";

/** Text by key, such as a page's `localStorage`. Where that fails, its methods throw a `ParlourError` that says why. */
export interface TextStore {
  keys(): string[];
  read(key: string): string | null;
  /** Null removes the key. */
  write(key: string, text: string | null): void;
  /** Runs `work`, tells the player of any `ParlourError`, and says whether there was none. */
  attempt(work: () => void): boolean;
}

export interface KeptText {
  /** Its records, one to a line. */
  readonly text: string;
  /** As JSON, the setup that was being asked for at the time. Null if that isn't known. */
  readonly askedFor: string | null;
}

/** A match that gave way to another. */
interface EarlierMatch {
  /** Null if it can't be read. */
  readonly names: readonly string[] | null;
  readonly games: number;
  readonly text: string;
}

/**
 * A match's place in a store. It never writes over anything that it couldn't read, or hasn't seen. Beside the match are
 * `<key>:settings`, and `<key>:earlier:1` and so on.
 */
export class MatchStorage {
  readonly key: string;
  readonly #store: TextStore;
  #slot: string;
  #seen: string | null = null;
  /** By their own keys, the latest last. */
  #earlier = new Map<string, EarlierMatch>();

  constructor(key: string, store: TextStore) {
    this.key = this.#slot = key;
    this.#store = store;
  }

  /** The latest first. */
  get earlier(): EarlierMatch[] {
    return [...this.#earlier.values()].reverse();
  }

  /** What `take` refuses stays where it is, and the match moves one slot along, to the key with a "+" after it. */
  restore(take: (kept: KeptText) => void): void {
    this.#store.attempt(() => {
      this.#findEarlier();
      let trouble: string | undefined;
      for (; (this.#seen = this.#store.read(this.#slot)) !== null; this.#slot += "+") {
        try {
          take({ text: this.#seen, askedFor: this.#store.read(`${this.#slot}:settings`) });
          return;
        } catch (error) {
          trouble = messageOf(error);
        }
      }
      if (trouble)
        throw optionError("storageKey", `what is kept there can't be read, and is left as it is. ${trouble}`);
    });
  }

  /** With `setAside`, the match that was there is added to the earlier ones. Says whether it worked. */
  keep(text: string, askedFor: string, setAside: boolean): boolean {
    return this.#store.attempt(() => {
      const there = this.#store.read(this.#slot);
      if (there !== null && there !== this.#seen)
        throw optionError("storageKey", "another game is using it, so this one isn't kept.");
      if (there !== null && setAside) this.#setAside(there);
      this.#store.write(this.#slot, text);
      this.#seen = text;
      this.#store.write(`${this.#slot}:settings`, askedFor);
      // One that has been brought back is no longer an earlier one.
      for (const [key, match] of this.#earlier) {
        if (match.text === text && this.#earlier.delete(key)) this.#store.write(key, null);
      }
    });
  }

  #setAside(text: string): void {
    const key = `${this.key}:earlier:${this.#findEarlier() + 1}`;
    if (!this.earlier.some((match) => match.text === text)) this.#store.write(key, text);
    this.#findEarlier();
  }

  /** Gives the latest one's number. */
  #findEarlier(): number {
    const prefix = `${this.key}:earlier:`;
    const numbers = this.#store
      .keys()
      .flatMap((key) => (key.startsWith(prefix) && Number(key.slice(prefix.length))) || [])
      .sort((one, other) => one - other);
    const keys = numbers.map((number) => prefix + String(number));
    this.#earlier = new Map(keys.map((key) => [key, described(this.#store.read(key) ?? "")]));
    return numbers.at(-1) ?? 0;
  }
}

function described(text: string): EarlierMatch {
  try {
    const records = recordsIn(text);
    return { names: readRecord(records.at(-1)?.data).names ?? [], games: records.length, text };
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    // What is wrong with it is told if it is ever brought back.
    return { names: null, games: 0, text };
  }
}
