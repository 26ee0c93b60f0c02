/**
 * What keys answer at one press, by their character or a name such as "shift+up". In a list the first is the answer, and
 * the rest are other words that someone may have begun to type with that key.
 */
export type Shortcuts = Readonly<Record<string, string | readonly [string, ...string[]]>>;

/** What the keys of a terminal do at a question, beside typing. */
export interface LineKeys {
  /** They act on an empty line. */
  readonly shortcuts?: Shortcuts;
  /** How a shortcut's answer is shown, if that is not as a common answer is. */
  readonly echo?: (answer: string) => string | undefined;
  /** The line that a key puts in place of this one, if it does that. */
  readonly rewrite?: (key: string, line: string) => string | undefined;
  /** What has been typed already. */
  readonly typed?: string;
}

/** Where answers come from: a keyboard, or lines through a pipe. Null means that the input has ended. */
export interface Input {
  /** Whether single keys can be read. If not, every answer is a line. */
  readonly hasKeys: boolean;
  line(prompt: string, keys?: LineKeys): Promise<string | null>;
  /** A shortcut's answer, a character, or the name of a key that has none. A terminal rubs the prompt out afterwards. */
  key(prompt: readonly string[], shortcuts?: Shortcuts): Promise<string | null>;
  /** Waits, unless a key cuts the wait short. That key stays in the queue for whoever asks next. */
  pause(milliseconds: number): Promise<void>;
  /**
   * Drops keys until none has come for this long, so that the next answer is to a question that has been seen. Gives the key
   * that it `stopsAt`, if one comes, and otherwise "", or null if it is withdrawn. Lines from a pipe are kept.
   */
  dropKeys(milliseconds: number, stopsAt: (key: string) => boolean): Promise<string | null>;
  /** Takes a key that is waiting in the queue, if there is one. */
  takeKey(): string | undefined;
  /** Ends the open question as if the input had ended, and says whether there was one. */
  withdraw(): boolean;
  /** Runs `work` with the terminal in its ordinary mode. */
  released<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): void;
}
