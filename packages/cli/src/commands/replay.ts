import { holdem, type Game } from "@parlour/core";
import { Playback } from "@parlour/table/internal";
import { Command, Option } from "commander";
import { readGames } from "../catalogue/stored-games.ts";
import { jsonFlag, ownGameFlag } from "../flags/common.ts";
import { findGame } from "../catalogue/find-game.ts";
import { Narrator, summaryOf } from "../play/narrator.ts";
import { stdout } from "../terminal/output.ts";
import { jsonLine } from "../terminal/text.ts";

interface ReplayFlags {
  readonly game?: string;
  readonly json?: boolean;
  readonly phh?: boolean;
}

/** What reads and writes them is imported only when it is needed, since it brings a TOML library. */
const HAND_HISTORIES = /\.phhs?$/i;

export function replayCommand(): Command {
  return new Command("replay")
    .description("Check and retell every record in a file.")
    .argument(
      "<file>",
      "One record or many, bare or in a JSON list, or poker hands in a .phh or .phhs. - is standard input.",
    )
    .addOption(ownGameFlag())
    .addOption(jsonFlag("a line of JSON for each game"))
    .addOption(
      new Option("--phh", "Prints games of hold'em as poker hand histories, for a .phhs file.").conflicts(
        "json",
      ),
    )
    .action(replay);
}

async function replay(path: string, { game, json, phh }: ReplayFlags): Promise<void> {
  const playbacks = playbacksIn(path, game === undefined ? undefined : await findGame(game));
  if (phh) return (await import("../catalogue/hand-histories.ts")).printHands(playbacks);
  let gap: string[] = [];
  for await (const playback of playbacks) {
    if (json) {
      stdout.write(`${jsonLine(summaryOf(playback.record, playback.state))}\n`);
    } else {
      stdout.print(gap);
      await retell(playback);
      gap = [""];
    }
    await stdout.breathe();
  }
}

async function* playbacksIn(path: string, ownGame: Game | undefined): AsyncGenerator<Playback, void> {
  const open = (game: Game, record: unknown): Playback => new Playback(game, record);
  if (!HAND_HISTORIES.test(path)) yield* readGames(path, ownGame, open);
  else
    for await (const record of (await import("../catalogue/hand-histories.ts")).readHands(path))
      yield open(holdem, record);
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
