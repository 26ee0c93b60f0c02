import { wordsIn, type Game } from "@parlour/core";
import { TableError, TableWords, type OnlineState, type Visit } from "@parlour/table/internal";
import { Quit } from "../terminal/errors.ts";
import type { Console } from "../terminal/input/console.ts";
import { WrongAnswer } from "../terminal/input/questions.ts";
import { select } from "../terminal/input/select.ts";
import { currentLanguage, localised, localisedMessage } from "../terminal/language.ts";
import { wordFor } from "../terminal/input/answers.ts";
import { printable } from "../terminal/text.ts";
import { joiningPhrases } from "./phrases.ts";
import { requestsFor, requestTyped, type TableRequest } from "./table-requests.ts";

export function tableWords(game: Game, state: OnlineState): TableWords {
  return new TableWords(state, currentLanguage(), wordsIn(currentLanguage(), game));
}

/**
 * Carries out the request that was `typed`, or else one that is chosen from a menu. It throws a `WrongAnswer` if that is
 * refused, and `Quit` once the seat has been left.
 */
export async function askTable(
  console: Console,
  visit: Visit,
  game: Game,
  state: OnlineState,
  typed: string,
): Promise<void> {
  const words = tableWords(game, state);
  const requests = requestsFor(visit, state, words);
  const hasMenu = typed === "" && console.input.hasKeys;
  const request = hasMenu ? await choose(console, requests) : requestTyped(typed, requests, words);
  if (!request) return;
  try {
    console.output.print((await request.send()).map(printable));
  } catch (error) {
    throw error instanceof TableError ? new WrongAnswer(localisedMessage(error)) : error;
  }
  if (request.word === "leave") throw new Quit();
}

async function choose(console: Console, requests: readonly TableRequest[]): Promise<TableRequest | null> {
  const say = localised(joiningPhrases);
  const choices = requests.map((value) => ({ value, label: printable(value.label) }));
  const request = await select<TableRequest | null>(
    console,
    say.tableMenu,
    [...choices, { value: null, label: say.nothing }],
    { onEscape: null, mayBeWithdrawn: true },
  );
  if (request?.question === undefined) return request;
  const answers = [false, true].map((value) => ({ value, label: wordFor(value ? "yes" : "no") }));
  return (await select(console, printable(request.question), answers, {
    onEscape: false,
    mayBeWithdrawn: true,
  }))
    ? request
    : null;
}
