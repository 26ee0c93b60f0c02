const SLOWEST = 900;
const FASTEST = 60;

/** For each move in turn, the milliseconds to show it for, or null if it isn't to be shown. */
export type FrameDelays = Iterator<number | null, never>;

/** For a long game that plays itself. It speeds up, and then shows ever fewer moves, so that ten thousand take seconds. */
export function* frameDelays(start: "slow" | "fast"): FrameDelays {
  let delay = start === "slow" ? SLOWEST : FASTEST;
  for (let movesPerFrame = 1; ;) {
    for (let move = 2; move <= movesPerFrame; move++) yield null;
    if (delay <= FASTEST) movesPerFrame *= 1.05;
    delay = Math.max(FASTEST, delay * 0.85);
    yield delay;
  }
}
