/** A match as it is kept. */
export interface KeptMatch {
  /** Its records, one to a line. */
  readonly text: string;
  /** As JSON, the setup that was being asked for at the time. Null if that isn't known. */
  readonly askedFor: string | null;
}

/** The place where one match is kept, and those that gave way to it. It tells the player of its own failures. */
export interface MatchStorage {
  /** Hands what is kept to `take`, if anything is. Whatever that refuses is left as it is. */
  restore(take: (kept: KeptMatch) => void): void;
  /** With `setAside`, the match that was there is added to the earlier ones. Says whether it worked. */
  keep(kept: KeptMatch, setAside: boolean): boolean;
}
