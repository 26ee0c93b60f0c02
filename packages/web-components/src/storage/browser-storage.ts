import { optionError, ParlourError } from "@parlour/core";
import { MatchStorage } from "@parlour/table/internal";
import type { Alerts } from "../dom/alerts.ts";
import { problemWith } from "../dom/problem.ts";

/** A match's place in `localStorage`. */
export function browserStorage(key: string, alerts: Alerts): MatchStorage {
  return new MatchStorage(key, (work) => {
    const problem = problemWith(() => {
      try {
        work(localStorage);
      } catch (error) {
        if (error instanceof ParlourError) throw error;
        const state = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
        throw optionError("storageKey", `the browser's storage is ${state}, so this game isn't kept.`);
      }
    });
    // Even with no problem, since the earlier matches that the element lists may have changed.
    alerts.note("storage", problem);
    return !problem;
  });
}
