import { SeatStore, type SeatStorage, type StoredSeat, type TableAddress } from "@parlour/table/internal";
import { ifAllowed } from "./storage.ts";

const PREFIX = "parlour-seat ";

/** This browser's seats. Each table has a key of its own, so that two tabs can't overwrite each other's. */
export const browserSeats: SeatStorage = {
  read: (address) => ifAllowed(() => localStorage.getItem(keyOf(address))) ?? "",
  append(address, text) {
    ifAllowed(() => {
      localStorage.setItem(keyOf(address), browserSeats.read(address) + text);
    });
  },
  remove(address) {
    ifAllowed(() => {
      localStorage.removeItem(keyOf(address));
    });
  },
};

/** This browser's seat at each of a server's tables, the latest first. */
export function storedSeats(server: string): (StoredSeat & TableAddress)[] {
  const prefix = keyOf({ server, table: "" });
  return (ifAllowed(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => {
      const address = { server, table: key.slice(prefix.length) };
      const [seat] = new SeatStore(browserSeats, address).all;
      return seat ? { ...seat, ...address } : [];
    })
    .sort((one, other) => (other.since ?? 0) - (one.since ?? 0));
}

function keyOf({ server, table }: TableAddress): string {
  return `${PREFIX}${server} ${table}`;
}
