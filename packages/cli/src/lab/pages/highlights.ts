import type { Spread } from "@parlour/bots";
import { isLossFor, Lengths, type Result } from "@parlour/bots/internal";

/** What a page shows of a run beyond its report, gathered as the games come in. */
export class Highlights {
  readonly #lengths = new Lengths();
  /** By bot, the first of its shortest losses among the games that came with a record. */
  readonly shortestLosses: ({ readonly length: number; readonly record: string } | undefined)[] = [];

  get lengths(): Spread {
    return this.#lengths.spread;
  }

  readonly add = (result: Result, record?: string): void => {
    const { length, lineUp } = result;
    this.#lengths.add(length);
    if (!record) return;
    for (const bot of lineUp) {
      if (length < (this.shortestLosses[bot]?.length ?? Infinity) && isLossFor(bot, result))
        this.shortestLosses[bot] = { length, record };
    }
  };
}
