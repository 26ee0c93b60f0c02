import { Command, Option } from "commander";
import { botFlag, ownGameFlag } from "./flags/common.ts";
import type { JoinFlags } from "../online/joining.ts";

export function joinCommand(): Command {
  return new Command("join")
    .summary("Sit at an online table.")
    .description("Sit at an online table. Run it again to return to your seat.")
    .argument("<link>", "The table's link, from whoever opened it, or a link to a seat.")
    .argument(
      "[request...]",
      "Asks one thing for your seat, and ends: start, end, standings, sit-out, come-back, rebuy, decline, move-seat, hand-over <player> or remove <player>.",
    )
    .option("--name <text>", "What the others call you. Another name takes another seat.")
    .addOption(botFlag("Lets a bot play the seat, for one game."))
    .addOption(new Option("--watch", "Takes no seat.").conflicts(["name", "bot", "leave"]))
    .addOption(
      new Option(
        "--leave",
        "Gives up your seat. In the middle of a game for two, that is a forfeit.",
      ).conflicts("bot"),
    )
    .addOption(ownGameFlag())
    .action(async (link: string, request: string[], flags: JoinFlags) => {
      const { join } = await import("../online/joining.ts");
      await join(link, request.join(" "), flags);
    });
}
