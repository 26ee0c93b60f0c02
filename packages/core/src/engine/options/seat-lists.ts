import { counted } from "../../basics/english.ts";
import { optionError } from "../../basics/errors.ts";

type SeatCountCheck = (option: string, listed: number, seats: number) => void;

/** Makes a game's check for options that list something for each seat, such as a deal. */
export function seatCountCheck(game: string, fewest: number, most: number): SeatCountCheck {
  return (option, listed, seats) => {
    const lists = `it lists ${counted(listed, "seat")}`;
    if (listed < fewest || listed > most)
      throw optionError(option, `${lists}, but ${game} takes ${fewest} to ${most} players.`);
    if (listed !== seats) throw optionError(option, `${lists}, but there are ${seats} players.`);
  };
}
