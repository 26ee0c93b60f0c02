import type { Random } from "../chance/random.ts";
import type { Offer, Picking } from "./types.ts";

/** The things that a move names, be they on offer or not. Null for any move but the pick's. */
export function pickedIn(move: string, pick: Picking): string[] | null {
  if (move === pick.move) return [];
  return move.startsWith(`${pick.move} `) ? move.slice(pick.move.length + 1).split(" ") : null;
}

/** What is left to pick after `picked`. A thing that is on offer twice may be picked twice. */
export function leftToPick(pick: Picking, picked: readonly string[]): string[] {
  const places = placesOf(picked, pick);
  return pick.from.filter((_, place) => !places.includes(place));
}

/** A legal pick in its one canonical spelling, which follows the order of `from`. Null for any other move. */
export function canonicalPick(move: string, pick: Picking | null | undefined): string | null {
  const picked = pick && pickedIn(move, pick);
  if (!pick || picked?.length !== pick.count) return null;
  const places = placesOf(picked, pick);
  return places.length === pick.count ? spelled(places, pick) : null;
}

/** Whether `canonicalPick` would give a move back as it is. A search asks at every pick, so this takes nothing apart. */
export function isCanonicalPick(move: string, pick: Picking | null): boolean {
  if (!pick || !move.startsWith(pick.move)) return false;
  let [end, count] = [pick.move.length, 0];
  for (const thing of pick.from) {
    if (!isWordAt(move, end + 1, thing)) continue;
    // Which copy is meant of a thing that is on offer twice takes the full reading.
    if (pick.from.indexOf(thing) !== pick.from.lastIndexOf(thing)) return canonicalPick(move, pick) === move;
    end += 1 + thing.length;
    count++;
  }
  return end === move.length && count === pick.count;
}

function isWordAt(text: string, start: number, word: string): boolean {
  const end = start + word.length;
  if (end > text.length) return false;
  for (let index = 0; index < word.length; index++)
    if (text.charCodeAt(start + index) !== word.charCodeAt(index)) return false;
  return text[start - 1] === " " && (end === text.length || text[end] === " ");
}

/** A whole pick that has `picked` in it. For each of the rest, `choose` says which of the things that are left. */
export function completePick(
  pick: Picking,
  picked: readonly string[],
  choose: (left: number) => number,
): string {
  const places = placesOf(picked, pick);
  while (places.length < Math.min(pick.count, pick.from.length)) {
    let place = choose(pick.from.length - places.length);
    for (const taken of places) if (taken <= place) place++;
    insert(place, places);
  }
  return spelled(places, pick);
}

/** Where the things are in `from`, lowest first. One that isn't there, or not so often, is left out. */
function placesOf(things: readonly string[], { from }: Picking): number[] {
  const places: number[] = [];
  for (const thing of things) {
    let place = from.indexOf(thing);
    while (places.includes(place)) place = from.indexOf(thing, place + 1);
    if (place >= 0) insert(place, places);
  }
  return places;
}

function insert(place: number, ascending: number[]): void {
  let index = ascending.length;
  for (; index > 0 && (ascending[index - 1] ?? 0) > place; index--)
    ascending[index] = ascending[index - 1] ?? 0;
  ascending[index] = place;
}

function spelled(places: readonly number[], { move, from }: Picking): string {
  return places.reduce((text, place) => `${text} ${from[place] ?? ""}`, move);
}

/** The listed moves with at least one of the picks among them, so that a program that knows only `moves` can play. */
export function withPick<Move extends string>(moves: readonly Move[], pick: Picking): Move[] {
  if (moves.length === 0) return [completePick(pick, [], () => 0) as Move];
  const listed = moves.map((move) => canonicalPick(move, pick) ?? move);
  if (!moves.some((move) => canonicalPick(move, pick) !== null)) listed.push(completePick(pick, [], () => 0));
  return listed as Move[];
}

/** Any listed move or any pick, each as likely as the next. */
export function randomMove<Move extends string>(
  offer: Pick<Offer<Move>, "moves"> & { readonly pick?: Picking | null },
  random: Random,
): Move {
  const { moves, pick } = offer;
  return pick ? randomMoveOrPick(moves, pick, random) : random.pick(moves);
}

function randomMoveOrPick<Move extends string>(moves: readonly Move[], pick: Picking, random: Random): Move {
  // One of the listed moves is always a pick.
  const others = moves.length > 1 ? moves.filter((move) => canonicalPick(move, pick) === null) : [];
  if (others.length > 0 && random.float() * (others.length + waysToPick(pick)) < others.length)
    return random.pick(others);
  return completePick(pick, [], (left) => random.int(left)) as Move;
}

/** How many picks there are, if no two things are alike. */
export function waysToPick({ from, count }: Picking): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from.length - taken)) / (taken + 1);
  return Math.round(ways);
}
