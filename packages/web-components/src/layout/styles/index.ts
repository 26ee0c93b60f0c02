import { gridStyles } from "./grid.ts";
import { pieceStyles } from "./pieces.ts";
import { seatStyles } from "./seats.ts";
import { tableStyles } from "./table.ts";

/** Every rule is under `.layout`, so that none touches a board that a subclass draws. */
export const layoutStyles = [pieceStyles, gridStyles, seatStyles, tableStyles];
