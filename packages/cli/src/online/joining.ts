import type { Game } from "@parlour/core";
import { RemoteTable, ServerApi, ServerProblem } from "@parlour/remote/internal";
import { WebSocket } from "ws";
import { findBot } from "../lookup/find-bot.ts";
import { builtInGame, findGame } from "../lookup/find-game.ts";
import { DataError, UsageError } from "../failures/failures.ts";
import { reworded, spoken } from "../reader/language.ts";
import { withConsole, type Console } from "../prompts/console.ts";
import { withCleanUp } from "../terminal/leave.ts";
import { askForLine } from "../prompts/questions.ts";
import { KeptSeats } from "./kept-seats.ts";
import { joiningPhrases } from "./phrases.ts";
import { Visit } from "./visit.ts";

const NAMELESS = "Guest";

export interface JoinFlags {
  readonly name?: string;
  readonly bot?: string;
  readonly watch?: boolean;
  readonly leave?: boolean;
  readonly game?: string;
}

interface Address {
  readonly server: ServerApi;
  readonly id: string;
}

export async function join(link: string, flags: JoinFlags): Promise<void> {
  try {
    await (flags.leave ? leave(addressIn(link), flags) : sitDown(addressIn(link), flags));
  } catch (error) {
    if (!(error instanceof ServerProblem)) throw error;
    const problem = reworded(error);
    throw new DataError(
      error.code === "table-full" ? `${problem} ${spoken(joiningPhrases).toWatch}` : problem,
    );
  }
}

function addressIn(link: string): Address {
  const url = URL.parse(link);
  const id = url?.protocol.startsWith("http") && /^\/t\/([^/]+)\/?$/.exec(url.pathname)?.[1];
  if (url && id) return { server: new ServerApi(url.origin), id };
  throw new UsageError(spoken(joiningPhrases).notALink(link));
}

async function sitDown(address: Address, flags: JoinFlags): Promise<void> {
  const { server, id } = address;
  // All that can be wrong is found before a seat is taken.
  const game = await gameCalled((await server.state(id)).game, flags.game);
  const bot = flags.bot === undefined ? null : await findBot(game, flags.bot, "bot");
  const name = flags.name ?? bot?.name;
  await withConsole({}, async (console) => {
    const token = flags.watch
      ? null
      : ((await keptToken(address, name)) ?? (await newToken(address, name, console)));
    const table = new RemoteTable(server, id, token, WebSocket);
    await withCleanUp(table.close.bind(table), () => new Visit({ game, table, bot, console }).stay());
  });
}

async function leave(address: Address, { name }: JoinFlags): Promise<void> {
  const token = await keptToken(address, name);
  if (token === null) throw new DataError(spoken(joiningPhrases).noSeat);
  await address.server.leave(address.id, token);
}

async function gameCalled(id: string, module: string | undefined): Promise<Game> {
  const game = module === undefined ? builtInGame(id) : await findGame(module);
  if (game?.id === id) return game;
  throw new DataError(spoken(joiningPhrases).otherGame(id));
}

/** The token of a seat that is still held under `name`, or under any name without one. */
async function keptToken({ server, id }: Address, name: string | undefined): Promise<string | null> {
  for (const seat of new KeptSeats(server.linkTo(id)).all) {
    if (name !== undefined && seat.name !== name) continue;
    try {
      await server.state(id, seat.token);
      return seat.token;
    } catch (error) {
      if (!(error instanceof ServerProblem && error.code === "no-seat")) throw error;
    }
  }
  return null;
}

async function newToken(
  { server, id }: Address,
  given: string | undefined,
  console: Console,
): Promise<string> {
  console.output.say(spoken(joiningPhrases).whoSees, console.output.colours.dim);
  const name = given ?? (console.input.hasKeys ? await askForName(console) : NAMELESS);
  return server.sit(id, name, new KeptSeats(server.linkTo(id)).add(name));
}

async function askForName(console: Console): Promise<string> {
  return (await askForLine(console, spoken(joiningPhrases).yourName)) || askForName(console);
}
