import type { Seat } from "@parlour/core";
import type { TableState } from "../protocol/state.ts";

/** The seats that the table is waiting for. Among seats that choose at once, a bot only waits for its turn, and holds nobody up. */
export function holdingUp({ waitingFor, seats }: Pick<TableState, "waitingFor" | "seats">): readonly Seat[] {
  const people = waitingFor.filter((seat) => !seats[seat]?.isBot);
  return people.length > 0 ? people : waitingFor;
}
