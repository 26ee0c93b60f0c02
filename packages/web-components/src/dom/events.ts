import type { ErrorCode, GameRecord, Outcome, Seat } from "@parlour/core";

export interface GameMoveDetail {
  readonly move: string;
  /** Who decided on it, or null for a move that needs no decision. */
  readonly seat: Seat | null;
  readonly sentences: readonly string[];
}

export interface GameOverDetail {
  readonly outcome: Outcome;
  /** Missing at an online table, whose server keeps the records. */
  readonly record: GameRecord;
}

export interface GameErrorDetail {
  readonly code: ErrorCode;
  readonly message: string;
}

interface Details {
  "game-change": null;
  "game-move": GameMoveDetail;
  "game-over": GameOverDetail;
  "game-error": GameErrorDetail;
}

declare global {
  interface GlobalEventHandlersEventMap {
    "game-change": CustomEvent<null>;
    "game-move": CustomEvent<GameMoveDetail>;
    "game-over": CustomEvent<GameOverDetail>;
    "game-error": CustomEvent<GameErrorDetail>;
  }
}

export function fire<Type extends keyof Details>(target: Element, type: Type, detail: Details[Type]): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
