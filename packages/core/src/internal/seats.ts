// For the table, which tells each seat only what it may know.

export { hadPrivatePlay } from "../engine/runtime/private-play.ts";
export { mayKnowMove, positionFor, type SeatPosition } from "../engine/runtime/seat-state.ts";
