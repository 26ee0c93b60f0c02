import type { SquareView } from "@parlour/core";
import { counted } from "@parlour/core/internal/basics";
import type { Icon } from "./icons.ts";

/** How a square looks and sounds. */
export interface Look {
  readonly words: string;
  readonly icon?: Icon;
  /** Printed in its corner. */
  readonly note?: string | number;
}

export function lookOf(square: SquareView): Look {
  switch (square.kind) {
    case "empty":
      return { words: "empty" };
    case "mine":
      return square.active ? { words: "mine", icon: "mine" } : { words: "disarmed mine", icon: "disarmed" };
    case "obstacle":
      if (square.resistance === 0) return { words: "broken obstacle", icon: "rubble" };
      return {
        words: `obstacle of resistance ${square.resistance}`,
        icon: "obstacle",
        note: square.resistance,
      };
    case "pile":
      if (square.stones === 0) return { words: "emptied pile", icon: "emptied" };
      return { words: `pile of ${counted(square.stones, "stone")}`, icon: "pile", note: square.stones };
    case "passage":
      return { words: `passage to ${square.to}`, icon: "passage", note: square.to };
  }
}
