import { ParlourError, type Game, type GivenSetup, type Match } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { matchText, openMatch } from "@parlour/table/internal";
import type { GameErrorDetail } from "../dom/events.ts";
import { problemWith } from "../dom/problem.ts";
import { EarlierMatches } from "./earlier-matches.ts";
import { readItem, writeItem } from "./local-storage.ts";
import { storagePhrases } from "./phrases.ts";

export interface StoredMatch {
  readonly match: Match;
  /** What the author's attributes asked for when the match began. Null if that isn't known. */
  readonly attributes: GivenSetup | null;
}

/**
 * An element's matches in `localStorage`: the one in hand under its key, the attributes that it began with under
 * `<key>:settings`, and the earlier ones. It never writes over anything that it couldn't read, or hasn't seen. Without a
 * key it writes nothing, and still holds the earlier matches for as long as the page lasts.
 */
export class BrowserStore {
  readonly earlier = new EarlierMatches();
  readonly #game: Game;
  readonly #report: (problem: GameErrorDetail | null) => void;
  readonly #everStored = new WeakSet<Match>();
  #key = "";
  /** The key, with a "+" after it for each text there that couldn't be read. */
  #slot = "";
  #stored: StoredMatch | null = null;
  /** The text that was last read or written. */
  #lastText: string | null = null;
  #pending: StoredMatch | null = null;
  /** A match that is kept among the earlier ones, because another game had the key, and its text there. */
  #keptAside: { readonly match: Match; readonly text: string } | undefined;

  /** `report` is called after each use of the storage, with what went wrong or null. */
  constructor(game: Game, report: (problem: GameErrorDetail | null) => void) {
    this.#game = game;
    this.#report = report;
  }

  get key(): string {
    return this.#key;
  }

  /** The match that is under the key. */
  get stored(): StoredMatch | null {
    return this.#stored;
  }

  /** Whether `match` has ever been under a key, and whether it is under this one as it now stands. */
  history(match: Match | null): { readonly hasOtherKey: boolean; readonly isSavedThere: boolean } {
    const isSavedThere =
      match !== null && this.#stored?.match === match && this.#lastText === matchText(match.records);
    return { hasOtherKey: this.#key !== "" || (match !== null && this.#everStored.has(match)), isSavedThere };
  }

  /** Turns to another key, or to none for "", and reads what is there. */
  useKey(key: string, { hasSetupPanel }: { hasSetupPanel: boolean }): void {
    if (this.#stored) this.#everStored.add(this.#stored.match);
    this.#key = this.#slot = key;
    this.#stored = null;
    this.#attempt(() => {
      this.earlier.useKey(key);
      if (key) this.#read(hasSetupPanel);
    });
  }

  /** Writes once, however many changes a script makes in a row. */
  save(match: Match, attributes: GivenSetup): void {
    if (!this.#pending) queueMicrotask(this.flush);
    this.#pending = { match, attributes };
  }

  /** Writes now what `save` has put off. */
  readonly flush = (): void => {
    const pending = this.#pending;
    this.#pending = null;
    if (!pending) return;
    const text = matchText(pending.match.records);
    this.#attempt(() => {
      if (this.#key) this.#write(pending, text);
      // One that has been brought back is no longer an earlier one.
      this.earlier.remove(text);
    });
  };

  setAside(text: string): void {
    this.#attempt(() => {
      this.earlier.add(text);
    });
  }

  remove(text: string): void {
    this.#attempt(() => {
      this.earlier.remove(text);
    });
  }

  #read(hasSetupPanel: boolean): void {
    let trouble: string | undefined;
    for (; (this.#lastText = readItem(this.#slot)) !== null; this.#slot += "+") {
      try {
        const match = openMatch(this.#game, this.#lastText);
        this.#stored = { match, attributes: attributesIn(readItem(`${this.#slot}:settings`), hasSetupPanel) };
        this.earlier.remove(this.#lastText);
        return;
      } catch (error) {
        trouble = messageOf(error);
      }
    }
    if (trouble) throw new ParlourError("bad-option", storagePhrases.say("unreadable", trouble));
  }

  #write(pending: StoredMatch, text: string): void {
    const there = readItem(this.#slot);
    const former = this.#keptAside?.match === pending.match ? this.#keptAside.text : undefined;
    this.#keptAside = undefined;
    if (there !== null && there !== this.#lastText) {
      this.#keptAside = { match: pending.match, text };
      this.earlier.replace(former, text);
      throw new ParlourError("bad-option", storagePhrases.say("inUse"));
    }
    // The match that is about to be written over may be among these.
    this.earlier.write();
    writeItem(this.#slot, text);
    this.#lastText = text;
    this.#stored = pending;
    if (former !== undefined) this.earlier.remove(former);
    writeItem(`${this.#slot}:settings`, JSON.stringify({ attributes: pending.attributes }));
  }

  #attempt(work: () => void): void {
    this.#report(problemWith(work));
  }
}

/** A note that can't be read says nothing, and the match goes on with its own settings. */
function attributesIn(note: string | null, hasSetupPanel: boolean): GivenSetup | null {
  try {
    const { attributes, ...bare } = JSON.parse(note ?? "") as GivenSetup & { attributes?: GivenSetup };
    // A bare note is of the first version, in which a visitor's choices in the setup panel passed for attributes.
    const found = attributes ?? (hasSetupPanel ? null : bare);
    return found?.seats ? found : null;
  } catch {
    return null;
  }
}
