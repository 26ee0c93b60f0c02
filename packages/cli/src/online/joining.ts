import type { Game } from "@parlour/core";
import { GUEST } from "@parlour/core/internal";
import { ServerApi, TableError, Visit } from "@parlour/table/internal";
import { WebSocket } from "ws";
import { findBot } from "../runners/find-bot.ts";
import { builtInGame, findGame } from "../runners/find-game.ts";
import { DataError, UsageError } from "../terminal/errors.ts";
import { localisedMessage, localised } from "../terminal/language.ts";
import { withConsole, type Console } from "../terminal/input/console.ts";
import { withCleanUp } from "../terminal/shutdown.ts";
import { askForLine } from "../terminal/input/questions.ts";
import { joiningPhrases } from "./phrases.ts";
import { RemotePlay } from "./remote-play.ts";
import { seatFiles } from "./seat-files.ts";

export interface JoinFlags {
  readonly name?: string;
  readonly bot?: string;
  readonly watch?: boolean;
  readonly leave?: boolean;
  readonly game?: string;
}

interface Address {
  readonly server: ServerApi;
  readonly table: string;
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  try {
    await (flags.leave ? leave(addressIn(link), flags) : takeSeat(addressIn(link), flags));
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    const problem = localisedMessage(error);
    throw new DataError(
      error.code === "table-full" ? `${problem} ${localised(joiningPhrases).toWatch}` : problem,
    );
  }
}

function addressIn(link: string): Address {
  const url = URL.parse(link);
  const id = url?.protocol.startsWith("http") && /^\/t\/([^/]+)\/?$/.exec(url.pathname)?.[1];
  if (url && id) return { server: new ServerApi(url.origin), table: id };
  throw new UsageError(localised(joiningPhrases).notALink(link));
}

async function takeSeat(address: Address, flags: JoinFlags): Promise<void> {
  // All that can be wrong is found before a seat is taken.
  const game = await gameCalled((await address.server.state(address.table)).game, flags.game);
  const bot = flags.bot === undefined ? null : await findBot(game, flags.bot, "bot");
  const name = flags.name ?? bot?.name;
  await withConsole({}, async (console) => {
    const visit = new Visit({ ...address, storage: seatFiles, name });
    if (!flags.watch && !(await visit.returnToSeat()))
      await visit.sit(await playerName(name, console), game.id);
    const table = visit.connect({ asSpectator: flags.watch, WebSocket });
    await withCleanUp(table.close.bind(table), () => new RemotePlay({ game, table, bot, console }).run());
  });
}

async function leave(address: Address, { name }: JoinFlags): Promise<void> {
  const visit = new Visit({ ...address, storage: seatFiles, name });
  if (!(await visit.returnToSeat())) throw new DataError(localised(joiningPhrases).noSeat);
  await visit.leave();
}

async function gameCalled(id: string, module: string | undefined): Promise<Game> {
  const game = module === undefined ? builtInGame(id) : await findGame(module);
  if (game?.id === id) return game;
  throw new DataError(localised(joiningPhrases).otherGame(id));
}

async function playerName(given: string | undefined, console: Console): Promise<string> {
  console.output.say(localised(joiningPhrases).whoSees, console.output.colours.dim);
  return given ?? (console.input.hasKeys ? await askForName(console) : GUEST);
}

async function askForName(console: Console): Promise<string> {
  return (await askForLine(console, localised(joiningPhrases).yourName)) || askForName(console);
}
