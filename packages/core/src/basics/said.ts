/** A phrase by its book and key, with the values that it takes. It is plain JSON, so each reader can word it. */
type Phrase = readonly [book: string, key: string, ...values: unknown[]];

/** An English sentence, and the phrase from which another language can say the same. */
export interface Said {
  readonly message: string;
  readonly phrase?: Phrase;
  /** The sentence in the languages that its book brings with it, by tag. */
  readonly translations?: Readonly<Record<string, string>>;
}
