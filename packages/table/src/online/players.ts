import { HUMAN, range, type Seat } from "@parlour/core";
import type { GamePlayed, Part } from "./downloads.ts";

/** Someone who holds a seat. Whoever leaves and sits again is another person. */
export interface Person {
  /** Counts from 1, in the order that people sat down. */
  readonly id: number;
  readonly seat: Seat;
  readonly name: string;
  /** The hash of their token. */
  key: string;
  /** Whether that has taken the place of another. */
  isKeyNew: boolean;
  /** What was last stored of their sockets. A program that uses only HTTP is `never` connected. */
  connection: "never" | "open" | "closed";
  /** When they sat down, or last closed their socket. */
  awaySince: number;
  wantsRematch: boolean;
  /** Whether the clock ran out on their last turn, and they have given no sign of life since. */
  hasMissedTurn: boolean;
  /** Why a bot plays for them: they had gone when the host began, or the seat has secrets from before it was handed to them. */
  standIn: "absent" | "handed-over" | null;
  /** Their part in the game in hand. Null if they came after it was over. */
  part: Part | null;
  earlierGames: GamePlayed[];
  /** The round in which they last bought in again. */
  reboughtIn: number | null;
  /** Since when they have had no chips, while they may buy in again. */
  brokeSince: number | null;
}

/** Who holds each of an online table's seats, and who is its host. */
export class Players {
  readonly #seats: readonly string[];
  #people: readonly Person[] = [];
  readonly #replacedKeys = new Set<string>();
  readonly #vacated = new Set<Seat>();
  #lastId = 0;
  #host: Person | undefined;

  /** Takes "human" or a bot's name for each seat. */
  constructor(seats: readonly string[]) {
    this.#seats = seats;
  }

  /** The longest seated first. */
  get all(): readonly Person[] {
    return this.#people;
  }

  get host(): Person | undefined {
    return this.#host;
  }

  get freeSeats(): Seat[] {
    return range(this.#seats.length).filter((seat) => !this.isTaken(seat));
  }

  /** Empty for a bot, and for a free seat. */
  get names(): string[] {
    return this.#seats.map((_, seat) => this.at(seat)?.name ?? "");
  }

  at(seat: Seat | null): Person | undefined {
    return this.#people.find((person) => person.seat === seat);
  }

  /** Whether the table was opened with a bot in this seat. */
  isBot(seat: Seat): boolean {
    return this.#seats[seat] !== HUMAN;
  }

  isTaken(seat: Seat): boolean {
    return this.at(seat) !== undefined || this.isBot(seat);
  }

  /** Whether the seat is free because someone has left it. */
  isVacated(seat: Seat): boolean {
    return this.#vacated.has(seat);
  }

  seatOf(key: string | null): Seat | null {
    return this.#people.find((person) => person.key === key)?.seat ?? null;
  }

  /** A token that was replaced may be in a link that others have, so it never opens a seat again. */
  wasReplaced(key: string): boolean {
    return this.#replacedKeys.has(key);
  }

  sit(seat: Seat, name: string, key: string, time: number): Person {
    const person: Person = {
      id: ++this.#lastId,
      seat,
      name,
      key,
      isKeyNew: false,
      connection: "never",
      awaySince: time,
      wantsRematch: false,
      hasMissedTurn: false,
      standIn: null,
      part: null,
      earlierGames: [],
      reboughtIn: null,
      brokeSince: null,
    };
    this.#people = [...this.#people, person];
    this.#vacated.delete(seat);
    this.#host ??= person;
    return person;
  }

  leave(seat: Seat): void {
    this.#people = this.#people.filter((person) => person.seat !== seat);
    this.#vacated.add(seat);
    if (this.#host?.seat === seat) this.#host = this.all[0];
  }

  makeHost(person: Person): void {
    this.#host = person;
  }

  replaceKey(person: Person, key: string): void {
    this.#replacedKeys.add(person.key);
    person.key = key;
    person.isKeyNew = true;
  }
}

/** Whether someone had a socket, and now has none. `present` are the seats that have one, on any server. */
export function isGone({ seat, connection }: Person, present: readonly Seat[]): boolean {
  return connection === "closed" || (connection === "open" && !present.includes(seat));
}
