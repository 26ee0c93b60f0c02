import { optionError, readRecord, recordsIn } from "@parlour/core";
import { messageOf } from "@parlour/core/internal/basics";

/** As much of `localStorage` as a match needs. Its own properties are its keys. */
interface TextStore {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

/** Runs `work` on the store, tells the player of whatever it throws, and says whether it worked. */
export type StoreAccess = (work: (store: TextStore) => void) => boolean;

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
  readonly #access: StoreAccess;
  #slot: string;
  #seen: string | null = null;
  /** By their own keys, the latest last. */
  #earlier = new Map<string, EarlierMatch>();

  constructor(key: string, access: StoreAccess) {
    this.key = this.#slot = key;
    this.#access = access;
  }

  /** The latest first. */
  get earlier(): EarlierMatch[] {
    return [...this.#earlier.values()].reverse();
  }

  /** What `take` refuses stays where it is, and the match moves one slot along, to the key with a "+" after it. */
  restore(take: (kept: KeptText) => void): void {
    this.#access((store) => {
      this.#findEarlier(store);
      let trouble: string | undefined;
      for (; (this.#seen = store.getItem(this.#slot)) !== null; this.#slot += "+") {
        try {
          take({ text: this.#seen, askedFor: store.getItem(`${this.#slot}:settings`) });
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
    return this.#access((store) => {
      const there = store.getItem(this.#slot);
      if (there !== null && there !== this.#seen)
        throw optionError("storageKey", "another game is using it, so this one isn't kept.");
      if (there !== null && setAside) this.#setAside(store, there);
      store.setItem(this.#slot, text);
      this.#seen = text;
      store.setItem(`${this.#slot}:settings`, askedFor);
      // One that has been brought back is no longer an earlier one.
      for (const [key, match] of this.#earlier) {
        if (match.text === text && this.#earlier.delete(key)) store.removeItem(key);
      }
    });
  }

  #setAside(store: TextStore, text: string): void {
    const key = `${this.key}:earlier:${this.#findEarlier(store) + 1}`;
    if (!this.earlier.some((match) => match.text === text)) store.setItem(key, text);
    this.#findEarlier(store);
  }

  /** Gives the latest one's number. */
  #findEarlier(store: TextStore): number {
    const prefix = `${this.key}:earlier:`;
    const numbers = Object.keys(store)
      .flatMap((key) => (key.startsWith(prefix) && Number(key.slice(prefix.length))) || [])
      .sort((one, other) => one - other);
    const keys = numbers.map((number) => prefix + String(number));
    this.#earlier = new Map(keys.map((key) => [key, described(store.getItem(key) ?? "")]));
    return numbers.at(-1) ?? 0;
  }
}

function described(text: string): EarlierMatch {
  try {
    const records = recordsIn(text);
    return { names: readRecord(records.at(-1)?.data).names ?? [], games: records.length, text };
  } catch {
    // What is wrong with it is told if it is ever brought back.
    return { names: null, games: 0, text };
  }
}
