/** Says which table on which server. */
export interface TableAddress {
  /** The server's origin. */
  readonly server: string;
  readonly table: string;
}

/** A seat that was taken from this machine. A terminal's older seats have only a name and a token. */
export interface StoredSeat {
  readonly name: string;
  readonly token: string;
  readonly game?: string;
  /** When it was taken, in milliseconds since 1970. */
  readonly since?: number;
  /** The token that this one took the place of, which no longer opens anything. */
  readonly replaces?: string;
}

/** A text for each table: a file, or a key in the browser's storage. */
export interface SeatStorage {
  /** Empty if there is none. */
  read(address: TableAddress): string;
  append(address: TableAddress, text: string): void;
  remove(address: TableAddress): void;
}

/**
 * The seats taken at one table, as a line of JSON each. A seat is forgotten only when it is given up, because a server
 * that doesn't know its token today may know it again tomorrow.
 */
export class SeatStore {
  readonly #storage: SeatStorage;
  readonly #address: TableAddress;

  constructor(storage: SeatStorage, address: TableAddress) {
    this.#storage = storage;
    this.#address = address;
  }

  /** The latest first. */
  get all(): StoredSeat[] {
    return this.#storage.read(this.#address).split("\n").flatMap(seatIn).reverse();
  }

  add(seat: StoredSeat): void {
    // The line break comes first, so that a line that a full disk cut short spoils no other.
    this.#storage.append(this.#address, `\n${JSON.stringify(seat)}`);
  }

  /** Where other seats are stored too, the line stays. Its token no longer opens anything. */
  forget(token: string): void {
    const replaced = this.all.map(({ replaces }) => replaces);
    if (this.all.every((seat) => seat.token === token || replaced.includes(seat.token)))
      this.#storage.remove(this.#address);
  }
}

function seatIn(line: string): StoredSeat[] {
  try {
    const seat = JSON.parse(line) as StoredSeat;
    return typeof seat.token === "string" ? [seat] : [];
  } catch {
    return [];
  }
}
