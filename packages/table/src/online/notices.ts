import { listed, phrasebook, type Said } from "@parlour/core";

/** A client that was away for more than this many has missed the oldest. */
const MOST_KEPT = 6;

/** What everyone at an online table is told, beside what happens in the game. */
export const noticePhrases = /* @__PURE__ */ phrasebook("notices", {
  started: (host: string) => `${host} starts the game.`,
  startedWithout: (host: string, absent: readonly string[]) =>
    `${host} starts the game without ${listed(absent)}.`,
  ended: (host: string) => `${host} ends the game.`,
  ending: (host: string) => `${host} ends the game, once this hand is over.`,
  removed: (host: string, name: string) => `${host} removes ${name} from the table.`,
  handedOver: (host: string, name: string) => `${host} hands ${name}'s seat over with a new link.`,
  newHost: (name: string) => `${name} is now the host.`,
  left: (name: string) => `${name} leaves the table.`,
  botPlays: (name: string) => `A bot plays for ${name}.`,
  late: (name: string) => `Time ran out, so the clock moved for ${name}.`,
  allLate: "Time ran out, so the clock made the move.",
});

type Phrases = ReturnType<typeof noticePhrases.in>;

/** A sentence for everyone at the table. `language.reword(notice)` gives it in the reader's language. */
export interface Notice extends Said {
  /** Counts from 1 over the table's whole life, so a client shows those above the last that it has seen. */
  readonly id: number;
  readonly kind: keyof Phrases;
}

export class Notices {
  /** The oldest first. */
  latest: readonly Notice[] = [];

  add<Kind extends keyof Phrases>(...[kind, ...values]: Parameters<typeof noticePhrases.say<Kind>>): void {
    const id = (this.latest.at(-1)?.id ?? 0) + 1;
    this.latest = [
      ...this.latest.slice(1 - MOST_KEPT),
      { id, kind, ...noticePhrases.say<Kind>(kind, ...values) },
    ];
  }
}
