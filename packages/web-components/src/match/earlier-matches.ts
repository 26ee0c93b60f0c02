import { ParlourError, readRecord, recordsIn, type StoredRecord } from "@parlour/core";
import { itemKeys, readItem, writeItem } from "./local-storage.ts";

/** Past this many, each match that is set aside takes the place of the oldest. */
export const MOST_EARLIER_MATCHES = 20;

/** A match that gave way to another. */
export interface EarlierMatch {
  /** Its records, one to a line. */
  readonly text: string;
  readonly games: number;
  /** Null if it can't be read. */
  readonly lastGame: StoredRecord | null;
  /** Its number in the storage, once it has been written there. */
  number?: number;
}

/**
 * The matches that gave way to others. They are held in memory, and with a key also under `<key>:earlier:1` and so on.
 * A method that throws because of the storage has still made its change in memory.
 */
export class EarlierMatches {
  #key = "";
  /** The latest last. */
  #matches: EarlierMatch[] = [];

  /** The latest first. */
  get all(): EarlierMatch[] {
    return this.#matches.toReversed();
  }

  /** Those that were never written stay in the list. */
  useKey(key: string): void {
    this.#key = key;
    this.#matches = this.#unwritten;
    this.#read();
  }

  add(text: string): void {
    if (this.#matches.some((match) => match.text === text)) return;
    const [oldest] = this.#matches;
    if (this.#matches.push(described(text)) > MOST_EARLIER_MATCHES && oldest) this.remove(oldest.text);
    this.write();
  }

  /** Adds a match in place of its `former` text, which stays in the storage if there is no room for the new one. */
  replace(former: string | undefined, text: string): void {
    const index = this.#matches.findIndex((match) => match.text === former);
    const number = this.#matches[index]?.number;
    if (number === undefined || readItem(this.#itemKey(number)) !== former) {
      if (former !== undefined) this.remove(former);
      this.add(text);
      return;
    }
    this.#matches[index] = { ...described(text), number };
    writeItem(this.#itemKey(number), text);
  }

  remove(text: string): void {
    const removed = this.#matches.filter((match) => match.text === text);
    this.#matches = this.#matches.filter((match) => match.text !== text);
    for (const { number } of removed) {
      // Another tab may have removed it, and given its number to another match.
      if (number !== undefined && readItem(this.#itemKey(number)) === text)
        writeItem(this.#itemKey(number), null);
    }
  }

  /** Writes those that are only in memory. */
  write(): void {
    if (!this.#key || this.#unwritten.length === 0) return;
    let last = this.#read();
    for (const match of this.#unwritten) {
      writeItem(this.#itemKey(++last), match.text);
      match.number = last;
    }
  }

  get #unwritten(): EarlierMatch[] {
    return this.#matches.filter(({ number }) => number === undefined);
  }

  #itemKey(number: number | ""): string {
    return `${this.#key}:earlier:${number}`;
  }

  /** Takes up what is in the storage, and gives the highest number there. */
  #read(): number {
    if (!this.#key) return 0;
    const prefix = this.#itemKey("");
    const numbers = itemKeys()
      .flatMap((key) => (key.startsWith(prefix) && Number(key.slice(prefix.length))) || [])
      .sort((one, other) => one - other);
    const stored = numbers.map((number) => ({ ...described(readItem(this.#itemKey(number)) ?? ""), number }));
    this.#matches = [...stored, ...this.#unwritten];
    return numbers.at(-1) ?? 0;
  }
}

function described(text: string): EarlierMatch {
  try {
    const records = recordsIn(text);
    return { text, games: records.length, lastGame: readRecord(records.at(-1)?.data) };
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    // What is wrong with it is told if it is ever brought back.
    return { text, games: 0, lastGame: null };
  }
}
