import type { GameTypes, Seat } from "@parlour/core";
import type { PlayOut, TableState } from "./state.ts";

/** Calls `move` when it is due, unless the function that it returns is called first. */
export type Schedule = (move: () => unknown) => () => void;

/** Plays a game out for a client: it finds the moves that its people have said they needn't be asked for. */
export class Autoplay<T extends GameTypes = GameTypes> {
  mode: PlayOut;
  readonly #modeAtStart: PlayOut;
  readonly #lastChoices = new Map<Seat, T["move"]>();
  #last: TableState<T> | undefined;

  constructor(modeAtStart: PlayOut = "off") {
    this.mode = this.#modeAtStart = modeAtStart;
  }

  /** Call with each state. An undo stops the playing out, and a new game starts afresh. */
  follow(state: TableState<T>): void {
    const last = this.#last;
    this.#last = state;
    if (!last || last.at === state.at) return;
    const { change, gameNumber, lastMove } = state;
    if (change === "undo") {
      this.mode = "off";
    } else if (change === "start" || gameNumber !== last.gameNumber) {
      this.mode = this.#modeAtStart;
      this.#lastChoices.clear();
    } else if (change === "move" && lastMove && lastMove.seat !== null) {
      this.#lastChoices.set(lastMove.seat, lastMove.move);
    }
  }

  /** The move to make unasked, given the state of the seat that would make it. */
  moveFor({ toMove, moves }: Pick<TableState<T>, "toMove" | "moves">): T["move"] | undefined {
    if (this.mode === "off") return undefined;
    if (toMove === null) return moves[0];
    return this.mode === "to-end" ? moves.find((move) => move === this.#lastChoices.get(toMove)) : undefined;
  }
}

/** Whether this game has moves that need no decision, here or just before, and so is worth playing out. */
export function hasAutomaticMoves({ toMove, outcome, lastMove }: TableState): boolean {
  return (toMove === null && !outcome) || lastMove?.seat === null;
}
