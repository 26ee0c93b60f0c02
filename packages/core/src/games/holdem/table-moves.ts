import type { SeatChange } from "../../authoring.ts";
import type { TableChange } from "./cardroom/comings-and-goings.ts";

// How a record spells people's comings and goings. Seats count from 1 here, as they do for a reader.

export type TableMove = `${SeatChange} ${number}` | `open ${string}` | "end";

const ONE_SEAT = /^(join|leave|sit-out|sit-in|rebuy|decline|hand-over) ([1-9]\d?)$/;
const OPEN = /^open((?: [1-9]\d?){1,10})$/;

export function tableMove(asked: TableChange): TableMove {
  if (asked.change === "end") return "end";
  if (asked.change === "open") return `open ${asked.seats.map((seat) => seat + 1).join(" ")}`;
  return `${asked.change} ${asked.seat + 1}`;
}

/** Null for any other text. */
export function tableChangeIn(text: string): TableChange | null {
  if (text === "end") return { change: "end" };
  const [, change, seat] = ONE_SEAT.exec(text) ?? [];
  if (change) return { change: change as SeatChange, seat: Number(seat) - 1 };
  const seats = OPEN.exec(text)?.[1]?.trim().split(" ");
  return seats ? { change: "open", seats: [...new Set(seats)].map((number) => Number(number) - 1) } : null;
}

export function isTableMove(move: string): move is TableMove {
  return tableChangeIn(move) !== null;
}
