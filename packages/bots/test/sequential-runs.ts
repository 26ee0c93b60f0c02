import { Random } from "@parlour/core";
import { SequentialTest, SPRT_GAMES } from "../src/lab/arena/sequential-test.ts";

/** In standard deviations of a seed's two games. */
const effectOf = (elo) => (elo * Math.SQRT2 * Math.LN10) / 800;

/** Two games, each drawn this often, in which the first bot's edge is `effect`. */
const winsAndDraws = (draws) => (effect) => {
  const lead = effect * Math.sqrt((1 - draws) / (2 + effect ** 2));
  const game = (chance) =>
    chance.float() < draws ? 0 : chance.float() < (1 + lead / (1 - draws)) / 2 ? 1 : -1;
  return (chance) => (game(chance) + game(chance)) / 2;
};

/** Small steady results, and with this chance a big one the other way. */
const rare = (share, big) => (effect) => (chance) =>
  big * ((chance.float() < share ? 1 : 0) - share) + effect * Math.abs(big) * Math.sqrt(share * (1 - share));

/** For each shape of results: from an effect, a way to draw one seed's difference, between -1 and 1. */
export const SHAPES = Object.entries({
  "few draws": winsAndDraws(0.1),
  "many draws": winsAndDraws(0.9),
  "a big loss in 20 seeds": rare(0.05, -0.8),
  "a big loss in 500 seeds": rare(0.002, -0.9),
  "a big win in 500 seeds": rare(0.002, 0.9),
  "small pots, where big ones could be": (effect) => (chance) => (chance.pick([-1, 1]) + effect) / 50,
});

/** Runs sequential tests on results that are truly `elo` apart, and gives each verdict's share and the mean games. */
export function sequentialRuns(shape, { bounds, elo, runs }) {
  const [chance, differenceOn] = [Random.seeded("promise"), shape(effectOf(elo))];
  const counts = { stronger: 0, "not-stronger": 0, undecided: 0, games: 0 };
  for (let run = 0; run < runs; run++) {
    const sprt = new SequentialTest(bounds, 2);
    for (let games = 0; !sprt.isOver && games < SPRT_GAMES; games += 2, counts.games += 2)
      sprt.weigh({ difference: differenceOn(chance), areRepeats: false });
    counts[sprt.verdict ?? "undecided"]++;
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / runs]));
}
