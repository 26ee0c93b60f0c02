import type { Said } from "../../language/language.ts";
import type { Game } from "../definition/game.ts";
import type { GameTypes } from "../definition/types.ts";
import type { GameRecord } from "./record.ts";

export interface ReadHand<T extends GameTypes = GameTypes> {
  /** A game of one hand. */
  readonly record: GameRecord<T>;
  /** What its reader should be told, such as why it has no result, or what was raked. None is an error. */
  readonly notes: readonly Said[];
}

export interface FoundHand<T extends GameTypes = GameTypes> {
  /** What it stands under in a file of many, such as "1". Null in a file of one. */
  readonly heading: string | null;
  /** Throws a `bad-record` error that names the action at fault, which spoils no other hand. */
  read(): ReadHand<T>;
}

/** A text format in which other programs keep a game's hands. It stands apart from the game, so that a page which only plays doesn't load it. */
export interface HistoryFormat<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** How its files' names end, in lower case: ".phh". */
  readonly extensions: readonly string[];
  /** Whether text that has no file name is in this format, and so is not a record. */
  matches(text: string): boolean;
  /** The hands in a file's text. Throws a `bad-record` error if it is not in this format, or has none. */
  read(text: string): FoundHand<T>[];
  /** Each hand of a game, under a heading that counts on from `firstNumber`. Together they make one file. */
  write(record: GameRecord<T>, firstNumber?: number): Iterable<string>;
}
