import { Playback } from "@parlour/table/internal";
import { Command } from "commander";
import { readGames } from "../catalogue/stored-games.ts";
import { jsonFlag, ownGameFlag } from "../flags/common.ts";
import { findGame } from "../catalogue/find-game.ts";
import { Narrator, summaryOf } from "../play/narrator.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

export function replayCommand(): Command {
  return new Command("replay")
    .description("Check and retell every record in a file.")
    .argument("<file>", "One record or many, bare or in a JSON list. - is standard input.")
    .addOption(ownGameFlag())
    .addOption(jsonFlag("a line of JSON for each game"))
    .action(async (path: string, { game, json }: { game?: string; json?: boolean }) => {
      let gap: string[] = [];
      const ownGame = game === undefined ? undefined : await findGame(game);
      for await (const playback of readGames(path, ownGame, (game, record) => new Playback(game, record))) {
        if (json) {
          stdout.write(`${jsonLine(summaryOf(playback.record, playback.state))}\n`);
        } else {
          stdout.print(gap);
          await retell(playback);
          gap = [""];
        }
        await stdout.breathe();
      }
    });
}

/** The record has been played through once already, so a bad one is refused before any of it is told. */
async function retell(playback: Playback): Promise<void> {
  const narrator = new Narrator(playback.game, stdout);
  playback.windTo(0);
  stdout.print(narrator.beginning(playback.state, playback.record.seed));
  while (playback.position < playback.length) {
    playback.windTo(playback.position + 1);
    const { state } = playback;
    if (state.change === "move") stdout.print(narrator.latest(state));
    await stdout.breathe();
  }
  stdout.print(narrator.ending(playback.state));
}
