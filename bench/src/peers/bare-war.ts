import { Random } from "@parlour/core";

// Two-player beginners' War with nothing else: no chart, no pieces, no options, and no allocation in a game. It draws
// on the same generator in the same order as the real game, so their results can be checked against each other.

const CARDS = 52;
/** A power of two, so that a downstack wraps round by a mask. */
const ROOM = 64;

const downstacks = new Uint8Array(2 * ROOM);
const tops = new Int32Array(2);
const counts = new Int32Array(2);
const laid = new Uint8Array(2 * ROOM);
const laidCounts = new Int32Array(2);
const pot = new Uint8Array(CARDS);

function shufflePot(size: number, random: Random): void {
  for (let last = size - 1; last > 0; last--) {
    const chosen = random.int(last + 1);
    const card = pot[chosen] ?? 0;
    pot[chosen] = pot[last] ?? 0;
    pot[last] = card;
  }
}

function give(seat: number, card: number): void {
  const count = counts[seat] ?? 0;
  downstacks[seat * ROOM + (((tops[seat] ?? 0) + count) & (ROOM - 1))] = card;
  counts[seat] = count + 1;
}

/** Lays up to `wanted` cards, and gives the value that the seat then shows. */
function lay(seat: number, wanted: number): number {
  const count = Math.min(wanted, counts[seat] ?? 0);
  let top = tops[seat] ?? 0;
  let end = laidCounts[seat] ?? 0;
  for (let left = count; left > 0; left--)
    laid[seat * ROOM + end++] = downstacks[seat * ROOM + (top++ & (ROOM - 1))] ?? 0;
  tops[seat] = top & (ROOM - 1);
  counts[seat] = (counts[seat] ?? 0) - count;
  laidCounts[seat] = end;
  return laid[seat * ROOM + end - 1] ?? 0;
}

/** How many battles the game lasts. */
export function bareWar(seed: string): number {
  const random = Random.seeded(seed, "chance");
  for (let index = 0; index < CARDS; index++) pot[index] = index % 13;
  shufflePot(CARDS, random);
  counts.fill(0);
  for (let dealt = 0; dealt < CARDS; dealt++) give(dealt & 1, pot[CARDS - 1 - dealt] ?? 0);

  let battles = 0;
  while (counts[0] !== 0 && counts[1] !== 0) {
    battles++;
    laidCounts[0] = laidCounts[1] = 0;
    let lead = lay(0, 1) - lay(1, 1);
    while (lead === 0) {
      if (counts[0] === 0 && counts[1] === 0) return battles;
      lead = lay(0, 4) - lay(1, 4);
    }
    let size = 0;
    for (let seat = 0; seat < 2; seat++) {
      for (let index = 0; index < (laidCounts[seat] ?? 0); index++)
        pot[size++] = laid[seat * ROOM + index] ?? 0;
    }
    shufflePot(size, random);
    for (let index = 0; index < size; index++) give(lead > 0 ? 0 : 1, pot[index] ?? 0);
  }
  return battles;
}
