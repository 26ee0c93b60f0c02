import { optionError } from "@parlour/core";
import { messageOf } from "@parlour/core/internal/basics";

function refusal(problem: string): Error {
  return optionError("storageKey", problem);
}

/** A match's place in `localStorage`. It never writes over anything that it couldn't read, or hasn't seen. */
export class Shelf {
  readonly key: string;
  #slot: string;
  #seen: string | null = null;

  constructor(key: string) {
    this.key = this.#slot = key;
  }

  /**
   * Hands what is kept to `take`. Whatever that refuses stays where it is, and the match moves one slot along, to
   * the key with a "+" after it. Throws an `OptionError` if there was something, and none of it could be read.
   */
  restore(take: (text: string) => void): void {
    let trouble: string | undefined;
    for (; (this.#seen = withStorage((storage) => storage.getItem(this.#slot))) !== null; this.#slot += "+") {
      try {
        take(this.#seen);
        return;
      } catch (error) {
        trouble = messageOf(error);
      }
    }
    if (trouble) throw refusal(`what is kept there can't be read, and is left as it is. ${trouble}`);
  }

  /** Throws an `OptionError` that says why it couldn't. */
  keep(text: string): void {
    const there = withStorage((storage) => storage.getItem(this.#slot));
    if (there !== null && there !== this.#seen)
      throw refusal("another game is using it, so this one isn't kept.");
    withStorage((storage) => {
      storage.setItem(this.#slot, text);
    });
    this.#seen = text;
  }
}

function withStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    const state = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    throw refusal(`the browser's storage is ${state}, so this game isn't kept.`);
  }
}
