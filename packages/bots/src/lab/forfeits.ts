import type { Result } from "./experiment.ts";

/** The games that one bot forfeited, with the first as an example. */
export interface Forfeits {
  readonly bot: string;
  readonly games: number;
  readonly seed: string;
  readonly seat: number;
  readonly why: string;
}

export class ForfeitCount {
  readonly #byBot = new Map<string, Forfeits>();

  add(bot: string, { seed, forfeit }: Result): void {
    if (!forfeit) return;
    const earlier = this.#byBot.get(bot) ?? { bot, games: 0, seed, ...forfeit };
    this.#byBot.set(bot, { ...earlier, games: earlier.games + 1 });
  }

  of(bot: string): number {
    return this.#byBot.get(bot)?.games ?? 0;
  }

  get all(): Forfeits[] {
    return [...this.#byBot.values()];
  }
}
