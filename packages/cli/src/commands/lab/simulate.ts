import { findBot } from "../../catalogue/find-bot.ts";
import { findGame } from "../../catalogue/find-game.ts";
import { sittersOf, type SeatFlags } from "../../flags/seating.ts";
import { conditionsOf, type LabFlags } from "../../lab/flags.ts";
import { simulationOf, type Plan } from "../../lab/plan.ts";
import { run } from "../../lab/run.ts";
import { tellForfeits } from "../../reports/figures.ts";
import { gameRows, printSimulation } from "../../reports/simulation.ts";
import { stderr, stdout } from "../../terminal/output.ts";
import { jsonLine } from "../../terminal/text.ts";

export async function simulate(word: string, flags: LabFlags & SeatFlags): Promise<void> {
  const game = await findGame(word);
  const conditions = await conditionsOf(word, game, flags);
  if (flags.bot !== undefined) await findBot(game, flags.bot, "bot");
  const bots = sittersOf(game.rules.seats(conditions.options), flags, "0");
  const plan: Plan = { ...conditions, kind: "simulation", bots };
  const simulation = await simulationOf(plan);
  await run(simulation, plan, flags, { rows: flags.csv ? gameRows(simulation) : undefined });

  if (flags.json) stdout.write(`${jsonLine({ game: game.id, seed: plan.seed, ...simulation.report })}\n`);
  if (flags.json ?? flags.csv) tellForfeits(stderr, simulation.report.forfeits);
  else printSimulation(simulation, bots);
}
