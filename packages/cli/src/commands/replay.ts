import { Session } from "@parlour/core";
import { Command } from "commander";
import { readSessions } from "../catalogue/stored-games.ts";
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
      for await (const session of readSessions(path, game === undefined ? undefined : await findGame(game))) {
        if (json) {
          stdout.write(`${jsonLine(summaryOf(session))}\n`);
        } else {
          stdout.print(gap);
          await retell(session);
          gap = [""];
        }
        await stdout.breathe();
      }
    });
}

/** The record has been played through once already, so a bad one is refused before any of it is told. */
async function retell({ game, setup, record: { moves, forfeit } }: Session): Promise<void> {
  const session = new Session(game, setup);
  const narrator = new Narrator(session, stdout);
  stdout.print(narrator.opening());
  for (const move of moves) {
    session.play(move);
    stdout.print(narrator.latest());
    await stdout.breathe();
  }
  if (forfeit) session.forfeit(forfeit.seat, forfeit.why);
  stdout.print(narrator.ending());
}
