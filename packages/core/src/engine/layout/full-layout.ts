import type {
  CardZone,
  Choosable,
  DiceZone,
  GridZone,
  Layout,
  LayoutCard,
  LayoutDie,
  LayoutSquare,
  SeatLayout,
  TrickZone,
} from "../definition/layout.ts";

/** A layout that has been checked, with its short forms written out. Frontends draw this. */
export interface FullLayout extends Layout {
  readonly seats: readonly FullSeat[];
  readonly centre: readonly FullZone[];
}

export interface FullSeat extends SeatLayout {
  readonly figures: NonNullable<SeatLayout["figures"]>;
  readonly zones: readonly FullZone[];
}

export type FullZone = FullCards | TrickZone | FullDice | FullGrid;
export type FullCards = Omit<CardZone, "cards"> & { readonly cards: readonly LayoutCard[] };
export type FullDice = Omit<DiceZone, "dice"> & { readonly dice: readonly LayoutDie[] };
export type FullGrid = Omit<GridZone, "rows"> & { readonly rows: readonly (readonly LayoutSquare[])[] };

export function zonesIn({ seats, centre }: FullLayout): FullZone[] {
  return [...centre, ...seats.flatMap(({ zones }) => zones)];
}

/** What can be chosen in a zone. A pile is chosen as a whole, with its own move or else that of its top card. */
export function choosablesIn(zone: FullZone): readonly Choosable[] {
  if (zone.kind === "dice") return zone.dice;
  if (zone.kind === "grid") return zone.rows.flat();
  if (zone.kind !== "pile") return zone.cards;
  const top = zone.cards.at(-1);
  return [{ ...top, move: zone.move ?? top?.move }];
}

/** Every move that the layout carries, legal or not. */
export function movesIn(layout: FullLayout): Set<string> {
  return new Set(zonesIn(layout).flatMap((zone) => choosablesIn(zone).flatMap(({ move }) => move ?? [])));
}

export function hasFinishedTrick(layout: FullLayout): boolean {
  return layout.centre.some((zone) => zone.kind === "trick" && zone.winner !== undefined);
}

export function isInMidTrick({ centre }: Layout): boolean {
  return centre?.some((zone) => zone.kind === "trick" && typeof zone.winner !== "number") ?? false;
}
