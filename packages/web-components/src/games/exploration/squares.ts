import type { SquareView } from "@parlour/core";
import type { Icon } from "./icons.ts";

export interface Look {
  readonly icon?: Icon;
  /** Printed in its corner. */
  readonly note?: string | number;
}

export function lookOf(square: SquareView): Look {
  switch (square.kind) {
    case "empty":
      return {};
    case "mine":
      return { icon: square.active ? "mine" : "disarmed" };
    case "obstacle":
      return square.resistance > 0 ? { icon: "obstacle", note: square.resistance } : { icon: "rubble" };
    case "pile":
      return square.stones > 0 ? { icon: "pile", note: square.stones } : { icon: "emptied" };
    case "passage":
      return { icon: "passage", note: square.to };
  }
}
