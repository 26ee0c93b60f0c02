import { defaultOpponent } from "@parlour/bots/internal";
import { resolveSetup } from "@parlour/core";
import { OptionDraft } from "@parlour/core/internal";
import { newMatch, seatsOf } from "@parlour/table/internal";
import { Command } from "commander";
import { botsOf, screenOf } from "../runners/game-parts.ts";
import { SaveFile } from "../files/saves/save-file.ts";
import { botFlag, jsonFlag, maxMovesFlag, seatsFlag, seedFlag } from "./flags/common.ts";
import { findGame, GAME_ARGUMENT } from "../runners/find-game.ts";
import { readGameFlags } from "./flags/game-flags.ts";
import { findBots, playersFor, type SeatFlags } from "./flags/seating.ts";
import { freshSeed } from "../play/seeds.ts";
import { commaList, newFile } from "./flags/values.ts";
import { currentLanguage } from "../terminal/language.ts";
import { withConsole } from "../terminal/input/console.ts";
import { playMatch, type MatchFlags } from "../play/hosting.ts";
import { settleOptions } from "../play/options/questions.ts";

interface PlayFlags extends SeatFlags, MatchFlags {
  readonly seed?: string;
  readonly names?: string[];
  readonly save?: string;
}

export function playCommand(): Command {
  return new Command("play")
    .summary("Play a game.")
    .description("Play a game. Name one before --help to see its own options too.")
    .argument("<game>", GAME_ARGUMENT)
    .argument("[humans]", "How many of the first seats are people. The rest are bots, and 0 watches.")
    .addOption(seedFlag())
    .addOption(seatsFlag("Who sits in each seat: human or a bot. Overrides humans."))
    .addOption(
      botFlag(
        "The bot in every seat that isn't a person's. Default: the game's usual opponent, or else random.",
      ),
    )
    .option("--names <list>", "The seats' names.", commaList)
    .option("--save <file>", "Saves after every move, to a file that doesn't exist yet.", newFile("save"))
    .addOption(maxMovesFlag())
    .addOption(jsonFlag("a line of JSON for each game"))
    .action(play);
}

async function play(word: string, humans: string | undefined, flags: PlayFlags): Promise<void> {
  const game = await findGame(word);
  const { seed = freshSeed(game), names, json, seats, bot = defaultOpponent(botsOf(game)).name } = flags;
  const screen = screenOf(game);
  const given = await readGameFlags(game, flags);
  const toAsk = screen.optionsToAsk?.(given, { hasNames: names !== undefined }) ?? [];
  const usualTable = (humans ?? flags.seats ?? flags.bot) === undefined ? screen.usualTable : undefined;

  // The whole call is checked before anyone is asked anything.
  const draft = new OptionDraft(game.rules.options, given, toAsk);
  const people = humans ?? String(usualTable?.humans ?? 1);
  const players = playersFor(game.rules.seats(draft.least), { seats, bot }, people);
  const bots = await findBots(game, players, flags);
  const setup = { seats: seatsOf(bots, botsOf(game)), seed, names };
  resolveSetup(game, { ...setup, options: draft.least });
  const file = flags.save === undefined ? undefined : SaveFile.toCreate(flags.save);

  const hasPeople = bots.includes(null);
  await withConsole({ json, hasPeople }, async (console) => {
    if (usualTable) console.output.say(usualTable.tip(currentLanguage()), console.output.colours.dim);
    const options = hasPeople ? await settleOptions(console, game, draft) : given;
    const match = newMatch(game, { ...setup, options });
    await playMatch(console, { match, bots, players, file, isSeedGiven: flags.seed !== undefined }, flags);
  });
}
