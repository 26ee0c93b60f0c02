import type { GameTypes, Rules, Seat } from "./types.ts";

export type Teams = readonly (readonly Seat[])[];

/** The game's teams with these options. Where it has none, each seat is a team of one. */
export function teamsIn<T extends GameTypes>(rules: Rules<T>, options: T["options"]): Teams {
  return rules.teams?.(options) ?? Array.from({ length: rules.seats(options) }, (_, seat) => [seat]);
}

/** A seat and its partners. */
export function teamOf(seat: Seat, teams: Teams): readonly Seat[] {
  return teams.find((team) => team.includes(seat)) ?? [seat];
}
