const ROUNDS = 7;
const WARM_UP_SECONDS = 0.7;
const ROUND_SECONDS = 0.25;
/** An entrant whose first piece of work takes longer than this is measured by that piece alone. */
const SLOW_SECONDS = 3;

/** One line of the table. `ratio` is above 1 where Parlour is ahead. */
export interface Row {
  readonly benchmark: string;
  readonly ours: number;
  readonly peer: number;
  readonly ratio: number;
  readonly unit: string;
  readonly beside: string;
}

/** Does a piece of work, and says how many units that was. */
export type Runner = () => number | Promise<number>;

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? NaN;
}

/** Of every thread, so the compiler's and the garbage collector's work counts too. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function rateOver(seconds: number, run: Runner): Promise<number> {
  const began = cpuSeconds();
  let units = 0;
  while (cpuSeconds() - began < seconds) units += await run();
  return units / (cpuSeconds() - began);
}

/** Units per second of CPU time, beside the fastest peer. They take turns, so a slow spell falls on all alike. */
export async function race(
  benchmark: string,
  unit: string,
  ours: Runner,
  peers: Record<string, Runner>,
): Promise<Row> {
  const entrants = Object.entries({ ours, ...peers }).map(([name, run]) => ({
    name,
    run,
    rates: [] as number[],
  }));
  for (const { run, rates } of entrants) {
    const began = cpuSeconds();
    const rate = await rateOver(WARM_UP_SECONDS, run);
    if (cpuSeconds() - began > SLOW_SECONDS) rates.push(rate);
  }
  const quick = entrants.filter(({ rates }) => rates.length === 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, rates } of quick) rates.push(await rateOver(ROUND_SECONDS, run));
  }
  const [own, ...others] = entrants.map(({ name, rates }) => ({ name, rate: median(rates) }));
  const [fastest] = others.sort((one, other) => other.rate - one.rate);
  if (!own || !fastest) throw new Error(`${benchmark} has no peer.`);
  return {
    benchmark,
    ours: own.rate,
    peer: fastest.rate,
    ratio: own.rate / fastest.rate,
    unit,
    beside: fastest.name,
  };
}
