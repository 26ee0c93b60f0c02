import { HUMAN, type GameRecord, type Seat } from "@parlour/core";

interface Person {
  readonly name: string;
  readonly key: string;
  /** The games that they played before the one in hand. */
  readonly earlierGames: GameRecord[];
  wantsRematch: boolean;
}

/** Who holds each of an online table's seats. */
export class Players {
  readonly #seats: readonly string[];
  readonly #people = new Map<Seat, Person>();

  /** Takes "human" or a bot's name for each seat. */
  constructor(seats: readonly string[]) {
    this.#seats = seats;
  }

  get freeSeats(): Seat[] {
    return this.#seats.flatMap((_, seat) => (this.isTaken(seat) ? [] : seat));
  }

  get headCount(): number {
    return this.#people.size;
  }

  /** Empty for a bot, and for a free seat. */
  get names(): string[] {
    return this.#seats.map((_, seat) => this.#people.get(seat)?.name ?? "");
  }

  isBot(seat: Seat): boolean {
    return this.#seats[seat] !== HUMAN;
  }

  isTaken(seat: Seat): boolean {
    return this.#people.has(seat) || this.isBot(seat);
  }

  wantsRematch(seat: Seat): boolean {
    return this.#people.get(seat)?.wantsRematch ?? false;
  }

  /** Whether a rematch waits for nobody else. */
  isLastToAgree(seat: Seat): boolean {
    return this.#seats.every((_, other) => other === seat || this.isBot(other) || this.wantsRematch(other));
  }

  seatOf(key: string | null): Seat | null {
    for (const [seat, person] of this.#people) if (person.key === key) return seat;
    return null;
  }

  sit(seat: Seat, name: string, key: string): void {
    this.#people.set(seat, { name, key, earlierGames: [], wantsRematch: false });
  }

  earlierGames(seat: Seat): readonly GameRecord[] {
    return this.#people.get(seat)?.earlierGames ?? [];
  }

  /** Notes that everyone who is seated played this game. */
  addEarlierGame(record: GameRecord): void {
    for (const { earlierGames } of this.#people.values()) earlierGames.push(record);
  }

  leave(seat: Seat): void {
    this.#people.delete(seat);
  }

  agree(seat: Seat): void {
    const person = this.#people.get(seat);
    if (person) person.wantsRematch = true;
  }

  forgetAgreement(): void {
    for (const person of this.#people.values()) person.wantsRematch = false;
  }
}
