import { optionError } from "@parlour/core";
import type { TextStore } from "@parlour/table/internal";
import type { Alerts } from "../dom/alerts.ts";
import { problemWith } from "../dom/problem.ts";

/** `localStorage`, whose troubles become an element's alerts. */
export function browserStore(alerts: Alerts): TextStore {
  return {
    keys: () => withStorage(Object.keys),
    read: (key) => withStorage((storage) => storage.getItem(key)),
    write(key, text) {
      withStorage((storage) => {
        if (text === null) storage.removeItem(key);
        else storage.setItem(key, text);
      });
    },
    attempt(work) {
      const problem = problemWith(work);
      // Even with no problem, since the earlier matches that the element lists may have changed.
      alerts.note("storage", problem);
      return !problem;
    },
  };
}

function withStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    const state = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    throw optionError("storageKey", `the browser's storage is ${state}, so this game isn't kept.`);
  }
}
