import { Random, type Seat } from "@parlour/core";
import { isStrongSeed } from "@parlour/core/internal";

/** A generator for one seat. A fork can be undone, so with a strong seed each seat's is hashed apart from its rivals'. */
export function randomForSeat(seed: string, label: string, seat: Seat): Random {
  return isStrongSeed(seed) ? Random.seeded(seed, `${label} ${seat}`) : Random.seeded(seed, label).fork(seat);
}
