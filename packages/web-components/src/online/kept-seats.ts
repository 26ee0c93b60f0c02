const PREFIX = "parlour-seat ";

/** A seat that this browser holds. */
export interface KeptSeat {
  readonly server: string;
  readonly table: string;
  readonly game: string;
  readonly name: string;
  readonly token: string;
  readonly since: number;
}

type Place = Pick<KeptSeat, "server" | "table">;

/** The latest first. Each has a key of its own, so that two tabs can't overwrite each other's. */
export function keptSeats(server: string): KeptSeat[] {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(keyOf({ server, table: "" })))
    .flatMap((key) => ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? "") as KeptSeat) ?? [])
    .sort((one, other) => other.since - one.since);
}

export function keepSeat(seat: KeptSeat): void {
  ifAllowed(() => {
    localStorage.setItem(keyOf(seat), JSON.stringify(seat));
  });
}

/** Only for a seat that has been given up. A server that doesn't know a token today may know it again tomorrow. */
export function forgetSeat(place: Place): void {
  ifAllowed(() => {
    localStorage.removeItem(keyOf(place));
  });
}

function keyOf({ server, table }: Place): string {
  return `${PREFIX}${server} ${table}`;
}

/** Where storage is blocked, a seat lasts as long as the page. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
