import { recordsIn, type Game, type GameTypes, type GivenSetup, type Match } from "@parlour/core";
import { matchText, newMatch, storedMatch } from "../host/matches.ts";
import { continues, isBegun, isSameData, suitsChange } from "./comparing.ts";
import type { KeptText, MatchStorage } from "./match-storage.ts";

/** A match's records, or the text of a file of them. As a `record`, the game in hand alone leaves its match as it is. */
export interface GivenRecords {
  readonly as: "record" | "records";
  readonly value: unknown;
}

/**
 * Says which match is on the table, when settings, records and storage each offer one. The rule: a match gives way to
 * a record, or to a change of settings that it doesn't suit. But one that has just come out of storage gives way only to
 * a record that it doesn't continue, until its player has done something. A kept match that gives way is set aside.
 */
export class MatchKeeper<T extends GameTypes = GameTypes> {
  readonly #game: Game<T>;
  readonly #freshSeed: () => string;
  #asked: GivenSetup<T> | null = null;
  #match: Match<T> | null = null;
  #storage: MatchStorage | null = null;
  /** The match that is in the storage, or was in the last one. */
  #kept: Match<T> | null = null;
  /** The settings that the match on the table answers to. They lag while it is finished as it was begun. */
  #answersTo: GivenSetup<T> = {};
  #isJustRestored = false;
  /** Whether the player asked for this match, so that it is kept even before its first move. */
  #isOwedAPlace = false;
  #isKeepingDue = false;

  constructor(game: Game<T>, freshSeed: () => string) {
    this.#game = game;
    this.#freshSeed = freshSeed;
  }

  /** Null until there have been settings, or a record. */
  get match(): Match<T> | null {
    return this.#match;
  }

  /** The player has done something, so whatever comes next is their wish, and no longer part of loading. */
  readonly notePlayer = (): void => {
    this.#isJustRestored = false;
  };

  /** The next settings are held against the match whole, even those that haven't changed. */
  insistOnSettings(): void {
    this.#asked = null;
  }

  /** Takes checked settings, a storage and records. Without a seed, each new match gets a fresh one. Throws what is wrong with the records. */
  update(setup: GivenSetup<T> | null, storage: MatchStorage | null, records?: GivenRecords): void {
    this.#keepNow();
    if (setup) this.#ask(setup);
    if (storage !== this.#storage) this.#use(storage);
    this.keep();
    if (records) this.#load(records);
  }

  /** For a rematch: begins a new match instead if the settings have changed since this one was kept, and says whether it did. */
  catchUpWithSettings(): boolean {
    this.#keepNow();
    this.notePlayer();
    // A page may draw a new seed for every visit.
    const asked = { ...this.#asked, seed: this.#answersTo.seed };
    if (!this.#match || !this.#asked || suitsChange(this.#match, this.#answersTo, asked)) return false;
    this.#begin();
    this.#isOwedAPlace = true;
    this.keep();
    return true;
  }

  /** Stores the match on the table: once, however many changes a script makes in a row. */
  keep(): void {
    this.#isKeepingDue = true;
    void Promise.resolve().then(this.#keepNow);
  }

  /** A match that nobody has begun or asked for takes no other's place. */
  readonly #keepNow = (): void => {
    const [match, kept, isDue] = [this.#match, this.#kept, this.#isKeepingDue];
    this.#isKeepingDue = false;
    if (!isDue || !match || !this.#storage || !(match === kept || this.#isOwedAPlace || isBegun(match)))
      return;
    const setAside = kept !== null && kept !== match && isBegun(kept) && !continues(match, kept);
    if (this.#storage.keep(matchText(match.records), JSON.stringify(this.#answersTo), setAside))
      this.#kept = match;
  };

  #ask(setup: GivenSetup<T>): void {
    const before = this.#asked ?? {};
    this.#asked = setup;
    if (this.#match && (this.#isJustRestored || suitsChange(this.#match, before, setup))) return;
    // Settings that are changed and changed back find the kept match still there.
    if (this.#storage && this.#kept && suitsChange(this.#kept, {}, setup)) this.#put(this.#kept);
    else this.#begin();
  }

  /** Takes up what is kept in another place, or in none. No match is carried from one to another. */
  #use(storage: MatchStorage | null): void {
    const belongsElsewhere = this.#storage !== null || this.#match === this.#kept;
    this.#storage = storage;
    if (!storage) return;
    if (this.#match && belongsElsewhere) this.#begin();
    this.#kept = null;
    storage.restore((kept) => {
      this.#restore(kept);
    });
  }

  #load({ as, value }: GivenRecords): void {
    const match = this.#matchIn(value);
    const { records } = match;
    const isOneGame = as === "record" && records.length === 1;
    if (isSameData(records, this.#match?.records.slice(isOneGame ? -1 : 0))) return;
    if (this.#isJustRestored && this.#match && continues(this.#match, match)) return;
    this.#put(match);
  }

  #restore({ text, askedFor }: KeptText): void {
    const match = this.#matchIn(text);
    // With no note of the settings, only the options are taken to have been asked for.
    const answersTo = askedFor
      ? (JSON.parse(askedFor) as GivenSetup<T>)
      : { ...this.#asked, options: match.session.setup.options };
    this.#put((this.#kept = match));
    this.#answersTo = answersTo;
    this.#isJustRestored = true;
  }

  #matchIn(value: unknown): Match<T> {
    const records = typeof value === "string" ? recordsIn(value).map(({ data }) => data) : [value].flat();
    return storedMatch(this.#game, records);
  }

  #begin(): void {
    this.#put(newMatch(this.#game, { ...this.#asked, seed: this.#asked?.seed ?? this.#freshSeed() }));
  }

  #put(match: Match<T>): void {
    this.#match = match;
    this.#answersTo = this.#asked ?? {};
    this.#isJustRestored = this.#isOwedAPlace = false;
  }
}
