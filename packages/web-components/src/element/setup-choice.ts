import { HUMAN, type GameTypes } from "@parlour/core";
import type { PageTable } from "../hosting/page-table.ts";

/** Carries out a visitor's choice by setting the attributes that an author would have, so that the page can read them. */
export function applyChoice<T extends GameTypes>(
  element: HTMLElement & { seats?: unknown },
  table: PageTable<T>,
  attribute: string,
  value: string,
): void {
  const opponent = attribute === "bot" ? value : table.kept.opponent;
  const seatCount = attribute === "players" ? Number(value) : table.client?.state.seats.length;
  if (attribute !== "bot") element.setAttribute(attribute, value);
  if (attribute === "bot" || attribute === "players") {
    element.removeAttribute("seats");
    element.seats = null;
    if (opponent === HUMAN) element.setAttribute("seats", Array(seatCount).fill(HUMAN).join());
    else element.setAttribute("bot", opponent);
  }
  table.kept.keeper.insistOnSettings();
  table.invalidate();
}
