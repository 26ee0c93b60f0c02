import { Command, Option } from "commander";
import { jsonFlag, ownGameFlag } from "../flags/common.ts";
import { replay } from "../replay/replay.ts";

export function replayCommand(): Command {
  return new Command("replay")
    .summary("Check and retell every record in a file.")
    .description("Check and retell every record in a file. In a terminal, the arrow keys step through each.")
    .argument(
      "<file>",
      "One record or many, bare or in a JSON list, or poker hands in a .phh or .phhs. - is standard input.",
    )
    .option("--review", "Marks each decision where the game's strongest bot would have done better.")
    .addOption(ownGameFlag())
    .addOption(jsonFlag("a line of JSON for each game"))
    .addOption(
      new Option("--phh", "Prints games of hold'em as poker hand histories, for a .phhs file.").conflicts([
        "json",
        "review",
      ]),
    )
    .action(replay);
}
