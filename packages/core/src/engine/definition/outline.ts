import type { Game } from "./game.ts";
import type { Transition } from "./types.ts";

/** A transition, and the event that it waits for: null if it is taken at once. */
export interface Arrow extends Transition {
  readonly event: string | null;
}

export interface ChartState {
  readonly name: string;
  readonly kind: "waiting" | "transient" | "final";
  readonly isInitial: boolean;
  /** In the order in which they are tried. */
  readonly arrows: readonly Arrow[];
}

/** Reads a game's states from its machine, in the order in which they are written. */
export function outlineOf({ machine }: Game): ChartState[] {
  return Object.values(machine.root.states).map((node) => {
    const awaited = [...node.transitions.values()].flat();
    const arrows = [...(node.always ?? []), ...awaited].map((transition) => ({
      from: node.key,
      to: transition.target?.[0]?.key ?? node.key,
      event: awaited.includes(transition) ? String(transition.eventType) : null,
      // Defining the game has shown that its guards and actions are all plain names.
      guard: (transition.guard ?? null) as string | null,
      updates: transition.actions as readonly unknown[] as string[],
    }));
    const kind = node.type === "final" ? "final" : awaited.length > 0 ? "waiting" : "transient";
    return { name: node.key, kind, isInitial: node.key === machine.config.initial, arrows };
  });
}
