import { STALL } from "../store/health.ts";
import type { ServerRow, Store } from "../store/store.ts";
import { unguessable } from "./secrets.ts";

/** All in milliseconds. */
const BETWEEN_CHECKS = 500;
/** Another server that hasn't checked in for this long has died or lost the database, and its people must go elsewhere. */
const SILENCE = 3000;
const KEEP_SILENT_SERVERS = 3_600_000;

interface Dependencies {
  readonly store: Store;
  report(error: unknown): void;
  log(message: string): void;
}

/**
 * Knows when moves couldn't be taken: before the server started, while it stood still, from a failed query until a write
 * commits again, and when any of those befell another server on the same database.
 */
export class Uptime {
  readonly #name = unguessable();
  readonly #dependencies: Dependencies;
  readonly #onResume: () => void;
  #resumedAt = Date.now();
  /** When this server was last found well, and the store's count of faults then. */
  #well: { at: number; faults: number };
  /** Each other server's `seen_at`, and when that was first read here. Silence is timed by this server's clock alone. */
  #others = new Map<string, { seenAt: number; readAt: number }>();
  /** Every other server that is running could take moves until then. */
  #othersUpUntil: number;
  #timer: NodeJS.Timeout | undefined;
  #checking: Promise<void>;

  /** `onResume` is called whenever `resumedAt` has changed. */
  constructor(dependencies: Dependencies, onResume: () => void) {
    this.#dependencies = dependencies;
    this.#onResume = onResume;
    this.#well = { at: Date.now(), faults: dependencies.store.health.faults };
    this.#othersUpUntil = dependencies.store.isShared ? -Infinity : Infinity;
    this.#checking = this.#keepChecking();
  }

  /** When the last outage ended. */
  get resumedAt(): number {
    return this.#resumedAt;
  }

  /** Whether every server is known to have taken moves from `resumedAt` until `time`, which is past. */
  wasUpUntil(time: number): boolean {
    return !this.#isInterrupted && time <= this.#othersUpUntil;
  }

  async close(): Promise<void> {
    await this.#checking;
    clearTimeout(this.#timer);
  }

  get #isInterrupted(): boolean {
    return this.#dependencies.store.health.faults !== this.#well.faults || Date.now() - this.#well.at > STALL;
  }

  async #keepChecking(): Promise<void> {
    const before = this.#resumedAt;
    try {
      await this.#checkSelf();
      if (this.#dependencies.store.isShared) await this.#checkOthers();
    } catch (error) {
      this.#dependencies.report(error);
    }
    if (this.#resumedAt !== before) this.#onResume();
    this.#timer = setTimeout(() => {
      this.#checking = this.#keepChecking();
    }, BETWEEN_CHECKS).unref();
  }

  async #checkSelf(): Promise<void> {
    const { store } = this.#dependencies;
    await store.caughtUp();
    const { faults } = store.health;
    if (this.#isInterrupted) {
      await store.ping();
      this.#resumedAt = Math.max(this.#resumedAt, Date.now());
      if (faults !== this.#well.faults)
        this.#dependencies.log("The database takes moves again. Every turn with a clock begins anew.");
    }
    this.#well = { at: Date.now(), faults };
  }

  async #checkOthers(): Promise<void> {
    const own = { name: this.#name, seen_at: this.#well.at, resumed_at: this.#resumedAt };
    const rows = await this.#dependencies.store.checkIn(own, own.seen_at - KEEP_SILENT_SERVERS);
    const now = Date.now();
    const readAt = ({ name, seen_at }: ServerRow): number => {
      const known = this.#others.get(name);
      return known?.seenAt === seen_at ? known.readAt : now;
    };
    this.#othersUpUntil = Infinity;
    for (const row of rows) {
      const isSilent = now - readAt(row) > SILENCE;
      this.#resumedAt = Math.max(this.#resumedAt, row.resumed_at, isSilent ? row.seen_at + SILENCE : 0);
      if (!isSilent) this.#othersUpUntil = Math.min(this.#othersUpUntil, row.seen_at);
    }
    this.#others = new Map(rows.map((row) => [row.name, { seenAt: row.seen_at, readAt: readAt(row) }]));
  }
}
