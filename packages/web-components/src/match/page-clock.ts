import type { Game } from "@parlour/core";
import { ENGLISH, isInMidTrick } from "@parlour/core/internal";
import type { Schedule, TableState } from "@parlour/table/internal";

export const PAUSE_MS = 1400;
const BRISK_PAUSE_MS = 650;
/** Playing out gathers pace with each move, up to a limit, because a game can be very long. */
const HURRY = { first: 2, perMove: 1.3, limit: 35 };
/** Short enough to leave the page its frames. */
const LONGEST_HOLD_MS = 12;

/** Pauses before each of the table's own moves, so that they can be followed. */
export class PageClock {
  speed = 1;
  #isHurrying = false;
  #hurry = 1;
  #breathedAt = 0;
  /** Whoever presses Play out has seen enough of what is on the table. */
  #isResultSeen = false;

  /** How many times faster than normal things are going. */
  get tempo(): number {
    return this.speed * this.#hurry;
  }

  hurryUp(): void {
    this.#isHurrying = true;
    this.#hurry = HURRY.first;
    this.#isResultSeen = true;
  }

  readonly calmDown = (): void => {
    this.#isHurrying = false;
    this.#hurry = 1;
  };

  /** After a wait for a person, the pace is gathered afresh. */
  follow({ playOut, goesOn, toMove }: TableState): void {
    if (toMove !== null) this.#isResultSeen = false;
    if (playOut === "off") this.calmDown();
    else if (!goesOn) this.#hurry = 1;
  }

  /** `timeToSee` is for a round's result, which no hurry cuts short. */
  schedule(move: Parameters<Schedule>[0], isQuick: boolean, timeToSee: number): ReturnType<Schedule> {
    const least = this.#isResultSeen ? 0 : timeToSee / this.speed;
    const timer = setTimeout(
      () => {
        if (this.#isHurrying) this.#hurry = Math.min(this.#hurry * HURRY.perMove, HURRY.limit);
        this.#isResultSeen = false;
        move();
      },
      Math.max(least, (isQuick ? BRISK_PAUSE_MS : PAUSE_MS) / this.tempo),
    );
    return () => {
      clearTimeout(timer);
    };
  }

  /** Lets the page draw and answer in the middle of a search. */
  readonly breathe = async (): Promise<void> => {
    if (performance.now() - this.#breathedAt < LONGEST_HOLD_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.#breathedAt = performance.now();
  };
}

/** Whether the next move leaves in sight all that there is to see, as a sealed choice does, or a card added to a trick. */
export function isBrisk({ words }: Game, { view, seat, waitingFor, at, askedAt }: TableState): boolean {
  if (waitingFor.length > 1 || askedAt < at) return true;
  const layout = words.layout?.(view, { seat, language: ENGLISH, nameOf: String });
  return layout ? isInMidTrick(layout) : false;
}
