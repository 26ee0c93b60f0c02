import { SIMULATED_GAMES } from "@parlour/bots/internal";
import { Command } from "commander";
import { withLabel } from "../lab/entrants.ts";
import { Highlights } from "../lab/pages/highlights.ts";
import { canReplay, pageFile } from "../lab/pages/page.ts";
import { simulationPage } from "../lab/pages/simulation.ts";
import { findBot } from "../runners/find-bot.ts";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { botFlag, seatsFlag } from "./flags/common.ts";
import { playersFor, type SeatFlags } from "./flags/seating.ts";
import { hasPrivateHands } from "../play/seeds.ts";
import { addLabFlags, conditionsOf, type LabFlags } from "./flags/lab.ts";
import { simulationOf, type Plan } from "../lab/plan.ts";
import { runExperiment } from "../lab/run-experiment.ts";
import { tellForfeits } from "../lab/reports/figures.ts";
import { gameRows, printSimulation } from "../lab/reports/simulation.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

export function simulateCommand(): Command {
  const command = new Command("simulate")
    .summary("Play many games between bots.")
    .description("Play many games between bots, and report win rates, endings and lengths.")
    .argument("<game>", GAME_ARGUMENT)
    .addOption(seatsFlag("The bot in each seat."))
    .addOption(botFlag("The bot in every seat. Default: random."))
    .action(simulate);
  return addLabFlags(command, {
    games: "How many games to play.",
    usualGames: SIMULATED_GAMES,
    rows: "game",
  });
}

async function simulate(word: string, flags: LabFlags & SeatFlags): Promise<void> {
  const game = await findGame(word);
  const conditions = await conditionsOf(word, game, flags);
  if (flags.bot !== undefined) await findBot(game, flags.bot, "bot");
  const file = pageFile(flags.html);
  const seats = playersFor(game.rules.seats(conditions.options), flags, "0").map((who) =>
    withLabel(who, "seats"),
  );
  const bots = seats.map(({ source }) => source);
  const labels = seats.map(({ label }) => label);
  // A page replays each bot's shortest loss from its record.
  const wantsRecords = conditions.wantsRecords || (file !== undefined && canReplay(game));
  const plan: Plan = { ...conditions, kind: "simulation", bots, labels, wantsRecords };
  const highlights = new Highlights();
  const simulation = await simulationOf(plan);
  await runExperiment(simulation, plan, flags, {
    rows: flags.csv ? gameRows(simulation) : undefined,
    onGame: file && highlights.add,
  });

  if (flags.json) stdout.write(`${jsonLine({ game: game.id, seed: plan.seed, ...simulation.report })}\n`);
  // The rows' seeds don't reveal a strong seed that they derive from, so it is printed too.
  if (flags.csv && flags.seed === undefined && hasPrivateHands(game))
    stderr.say(`The seed was ${plan.seed}.`);
  if (flags.json ?? flags.csv) tellForfeits(stderr, simulation.report.forfeits);
  else printSimulation(simulation, bots);
  file?.write(simulationPage(simulation, highlights));
}
