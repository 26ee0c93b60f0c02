/** Where answers come from: a keyboard, or lines through a pipe. Null means that the input has ended. */
export interface Input {
  /** Whether single keys can be read. If not, every answer is a line. */
  readonly hasKeys: boolean;
  /** `shortcuts` maps keys, by name, to what they answer on an empty line. */
  line(prompt: string, shortcuts?: Readonly<Record<string, string>>): Promise<string | null>;
  /**
   * A character, or the name of a key that has none, such as "up". A terminal rubs the prompt out afterwards. The first
   * letter of one of the `words` begins a line instead, so that typing the word isn't taken for so many keys.
   */
  key(prompt: readonly string[], words?: readonly string[]): Promise<string | null>;
  /** Waits, unless a key cuts the wait short. That key stays in the queue for whoever asks next. */
  pause(milliseconds: number): Promise<void>;
  /** Takes a key that is waiting in the queue, if there is one. */
  takeKey(): string | undefined;
  /** Ends the open question as if the input had ended, and says whether there was one. */
  withdraw(): boolean;
  /** Runs `work` with the terminal in its ordinary mode. */
  released<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): void;
}
