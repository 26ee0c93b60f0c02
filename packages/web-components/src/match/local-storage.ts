import { ParlourError } from "@parlour/core";
import { storagePhrases } from "./phrases.ts";

// `localStorage`, whose failures become errors that a visitor can be shown.

export function itemKeys(): string[] {
  return withStorage(Object.keys);
}

export function readItem(key: string): string | null {
  return withStorage((storage) => storage.getItem(key));
}

/** Null removes the item. */
export function writeItem(key: string, text: string | null): void {
  withStorage((storage) => {
    if (text === null) storage.removeItem(key);
    else storage.setItem(key, text);
  });
}

function withStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = (error as Error).name === "QuotaExceededError";
    throw new ParlourError("bad-option", storagePhrases.say(isFull ? "full" : "blocked"));
  }
}
