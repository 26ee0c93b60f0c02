import { isDeepStrictEqual } from "node:util";
import type { ShortestLoss } from "@parlour/bots";
import type { Arena } from "@parlour/bots/internal";
import { at, counted, type Game, type GameRecord } from "@parlour/core";
import { isOwnGame } from "../../runners/find-game.ts";
import type { Plan } from "../plan.ts";
import { stdout } from "../../terminal/output.ts";
import { jsonLine, printable, shellWord } from "../../terminal/text.ts";

/** A longer record is no command to read or copy. */
const LONGEST_ECHO = 800;

/** Names each bot's shortest loss, with a command that shows it. `recordsFile` is where the games were kept, if they were. */
export function printLosses(
  arena: Arena,
  losses: readonly ShortestLoss[],
  plan: Plan,
  recordsFile?: string,
): void {
  for (const loss of losses) {
    const { bot, number, record } = loss;
    const rival = record.seats.find((label) => label !== bot);
    const game = `game ${number}, seed ${record.seed}${rival === undefined ? "" : `, against ${rival}`}`;
    stdout.say(`${bot}'s shortest loss took ${counted(record.moves.length, "move")} (${game}):`);
    // Unwrapped, so that it can be copied.
    stdout.write(`  ${stdout.colours.cyan(printable(commandFor(arena, loss, plan, recordsFile)))}\n`);
  }
}

/** A record shows the very game, whatever chance a bot has of its own, so playing it again is the last resort. */
function commandFor(
  { game, labels }: Arena,
  { number, record }: ShortestLoss,
  plan: Plan,
  file?: string,
): string {
  const review = `parlour replay --review${isOwnGame(game) ? ` --game ${shellWord(plan.game)}` : ""} -`;
  if (file !== undefined) return `sed -n ${number}p < ${shellWord(file)} | ${review}`;
  const { version, seed, seats, moves, forfeit } = record;
  const options = unusualOptions(game, record);
  const given = options.length > 0 ? Object.fromEntries(options) : undefined;
  const line = jsonLine({ version, game: game.id, options: given, seed, seats, moves, forfeit });
  if (line.length <= LONGEST_ECHO || plan.openings || forfeit)
    return `printf %s ${shellWord(line)} | ${review}`;
  const words = seats.map((label) => at(plan.bots, labels.indexOf(label)));
  const flags = game.rules.options.all.flatMap((option) =>
    given && option.name in given ? `--${option.flag}=${option.toText(given[option.name])}` : [],
  );
  return ["parlour", "play", plan.game, `--seats=${words.join()}`, `--seed=${seed}`, ...flags]
    .map(shellWord)
    .join(" ");
}

/** The fewest options that come to the record's, given the defaults, some of which depend on the others. */
function unusualOptions({ rules }: Game, { options }: GameRecord): [string, unknown][] {
  const comesToTheSame = (entries: [string, unknown][]): boolean => {
    try {
      return isDeepStrictEqual(
        rules.options.resolve(Object.fromEntries(entries)),
        rules.options.resolve(options),
      );
    } catch {
      return false;
    }
  };
  const all: [string, unknown][] = Object.entries(options);
  return all.reduce((kept, entry) => {
    const fewer = kept.filter((other) => other !== entry);
    return comesToTheSame(fewer) ? fewer : kept;
  }, all);
}
