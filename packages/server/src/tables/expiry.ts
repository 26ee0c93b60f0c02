import { counted } from "@parlour/core";
import { PAGE, type Store } from "../store/store.ts";

const DAY = 86_400_000;
/** How long a table that never began is kept by default. */
const USUAL_DAYS = 30;

interface Dependencies {
  readonly store: Store;
  log(message: string): void;
}

/** Deletes idle tables: with `keepDays` any, or none if it is 0, and without it only those that never began. */
export class Expiry {
  readonly #dependencies: Dependencies;
  readonly #days: number;
  readonly #sparesBegun: boolean;
  /** Tables idle since before this have been looked at, so those that were spared aren't read again. */
  #sweptUntil = 0;

  constructor(dependencies: Dependencies, keepDays: number | undefined) {
    this.#dependencies = dependencies;
    this.#days = keepDays ?? USUAL_DAYS;
    this.#sparesBegun = keepDays === undefined;
    if (keepDays)
      dependencies.log(`Any table that is idle for ${counted(keepDays, "day")} is deleted, with its games.`);
  }

  async sweep(onDeleted: (id: string) => void): Promise<void> {
    if (this.#days === 0) return;
    const [idleSince, sparesBegun] = [Date.now() - this.#days * DAY, this.#sparesBegun];
    for (let isMore = true; isMore;) {
      const gone = await this.#dependencies.store.deleteIdle({
        idleSince,
        notBefore: this.#sweptUntil,
        sparesBegun,
      });
      isMore = gone.length === PAGE;
      gone.forEach(onDeleted);
      if (gone.length === 0) continue;
      const which = `${counted(gone.length, "table")}${sparesBegun ? " that never began" : ""}`;
      this.#dependencies.log(`Deleted ${which}, after ${counted(this.#days, "idle day")}.`);
    }
    this.#sweptUntil = idleSince;
  }
}
