import type { Game } from "@parlour/core";
import { GUEST } from "@parlour/core/internal";
import { ServerApi, TableError, tableIdIn, tokenInLink, Visit } from "@parlour/table/internal";
import { WebSocket } from "ws";
import { findBot } from "../runners/find-bot.ts";
import { builtInGame, findGame } from "../runners/find-game.ts";
import { DataError, UsageError } from "../terminal/errors.ts";
import { localisedMessage, localised } from "../terminal/language.ts";
import { withConsole, type Console } from "../terminal/input/console.ts";
import { withCleanUp } from "../terminal/shutdown.ts";
import { askForLine, WrongAnswer } from "../terminal/input/questions.ts";
import { joiningPhrases } from "./phrases.ts";
import { RemotePlay } from "./remote-play.ts";
import { seatFiles } from "./seat-files.ts";
import { askTable } from "./table-menu.ts";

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

/** With a `request`, such as "remove Bo", it asks that of the table and ends. */
export async function join(link: string, request: string, flags: JoinFlags): Promise<void> {
  const address = addressIn(link);
  try {
    if (flags.leave) await leave(address, flags);
    else if (request === "") await takeSeat(address, flags, tokenInLink(link.trim()));
    else await ask(address, flags, request);
  } catch (error) {
    if (error instanceof WrongAnswer) throw new DataError(error.message);
    if (!(error instanceof TableError)) throw error;
    const problem = localisedMessage(error);
    throw new DataError(
      error.code === "table-full" ? `${problem} ${localised(joiningPhrases).toWatch}` : problem,
    );
  }
}

function addressIn(link: string): Address {
  const url = URL.parse(link);
  const path = url?.protocol.startsWith("http") ? url.pathname : "";
  const id = tableIdIn(path) ?? /^\/t\/([^/]+)\/?$/.exec(path)?.[1];
  if (url && id) return { server: new ServerApi(url.origin), table: id };
  throw new UsageError(localised(joiningPhrases).notALink(link));
}

/** A `token` is that of a link to a seat. */
async function takeSeat(address: Address, flags: JoinFlags, token: string | null): Promise<void> {
  // All that can be wrong is found before a seat is taken.
  const { game: id, options } = await address.server.state(address.table);
  const game = await gameCalled(id, flags.game);
  const bot = flags.bot === undefined ? null : await findBot(game, flags.bot, "bot", { options });
  const name = flags.name ?? bot?.name;
  await withConsole({}, async (console) => {
    const visit = new Visit({ ...address, storage: seatFiles, name });
    if (!flags.watch && token !== null) await visit.takeOver(token);
    else if (!flags.watch && !(await visit.returnToSeat()))
      await visit.sit(await playerName(name, console), game.id);
    const table = visit.connect({ asSpectator: flags.watch, WebSocket });
    await withCleanUp(table.close.bind(table), () =>
      new RemotePlay({ game, visit, table, bot, console }).run(),
    );
  });
}

async function leave(address: Address, flags: JoinFlags): Promise<void> {
  await (await returnToSeat(address, flags)).leave();
}

async function ask(address: Address, flags: JoinFlags, request: string): Promise<void> {
  const visit = await returnToSeat(address, flags);
  const state = await visit.state();
  const game = await gameCalled(state.game, flags.game);
  await withConsole({}, (console) => askTable(console, visit, game, state, request));
}

async function returnToSeat(address: Address, { name }: JoinFlags): Promise<Visit> {
  const visit = new Visit({ ...address, storage: seatFiles, name });
  if (await visit.returnToSeat()) return visit;
  throw new DataError(localised(joiningPhrases).noSeat);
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
