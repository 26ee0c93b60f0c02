import { SIMULATED_GAMES } from "@parlour/bots/internal/lab";
import { Command } from "commander";
import { GAME_ARGUMENT } from "../catalogue/find-game.ts";
import { botFlag, seatsFlag } from "../flags/common.ts";
import { addLabFlags, type LabFlags } from "../lab/flags.ts";

export function simulateCommand(): Command {
  const command = new Command("simulate")
    .summary("Play many games between bots.")
    .description("Play many games between bots, and report win rates, endings and lengths.")
    .argument("<game>", GAME_ARGUMENT)
    .addOption(seatsFlag("The bot in each seat."))
    .addOption(botFlag("The bot in every seat. Default: random."))
    .action(async (word: string, flags: LabFlags) =>
      (await import("./lab/simulate.ts")).simulate(word, flags),
    );
  return addLabFlags(command, {
    games: "How many games to play.",
    usualGames: SIMULATED_GAMES,
    rows: "game",
  });
}
