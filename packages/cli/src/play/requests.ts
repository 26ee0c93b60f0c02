// The words that any prompt at a table takes, beside its own answers.

import { homedir } from "node:os";
import { closestTo, moveInUnits } from "@parlour/core/internal";
import { tablePhrases, type Action } from "@parlour/table/internal";
import { DataError } from "../terminal/errors.ts";
import { savingPhrases } from "../files/saves/phrases.ts";
import { answerIn, spellingsOf, wordFor } from "../terminal/input/answers.ts";
import { WrongAnswer } from "../terminal/input/questions.ts";
import { localisedMessage, localised } from "../terminal/language.ts";
import { glossary } from "../terminal/layout.ts";
import { printable, wrap } from "../terminal/text.ts";
import { guideIn } from "./narrator.ts";
import { promptPhrases } from "./phrases.ts";
import type { Frontend } from "./frontend.ts";

const REQUESTS = ["hint", "undo", "redo", "save", "table", "help"] as const;

type Request = (typeof REQUESTS)[number];

/** The requests that this table allows. */
export function requestsAt({ state: { can }, saver, askTable }: Frontend): Request[] {
  const has = {
    hint: "hint" in can,
    undo: "undo" in can,
    redo: "undo" in can,
    save: saver,
    table: askTable,
    help: true,
  };
  return REQUESTS.filter((request) => has[request]);
}

/** Carries out an answer that is one of the `allowed` requests, and says whether it was. A move of the same name comes first. */
export async function handleRequest(
  frontend: Frontend,
  answer: string,
  allowed: readonly Request[] = REQUESTS,
): Promise<boolean> {
  const { narrator, output } = frontend;
  // Only `save` and `table` have more after them.
  const [first = ""] = answer.split(/\s/, 1);
  const meant =
    answer === "?" ? "help" : answerIn(["save", "table"].includes(answerIn(first) ?? "") ? first : answer);
  const request = allowed.find((each) => each === meant);
  if (!request || narrator.isOffered(answer)) return false;
  if (request === "help") help(frontend);
  else if (request === "save") save(frontend, answer.slice(first.length).trim());
  else if (request === "table") await askTable(frontend, answer.slice(first.length).trim());
  else await sendOrThrow(frontend, { type: request });
  if (request === "hint") output.say(hintAt(frontend));
  return true;
}

/** The hint, with its move as it would be typed. */
function hintAt({ state: { hint, amount }, narrator, input }: Frontend): string {
  if (!hint) return "";
  const move = moveInUnits(hint.move, amount, narrator.language, input.hasKeys ? narrator.decimals : 0);
  return localised(tablePhrases).hint(narrator.nameOfMove(move), localisedMessage(hint.reason));
}

/** Sends what a person has asked for, and throws a refusal as a `WrongAnswer`. */
export async function sendOrThrow(frontend: Frontend, action: Action): Promise<void> {
  const refusal = await frontend.send(action);
  if (!refusal) return;
  if (action.type === "move" && refusal.code === "unknown-move" && !isNearlyAMove(frontend, action.move)) {
    const suggestion = suggestionFor(action.move);
    if (suggestion) throw new WrongAnswer(localised(promptPhrases).notAMove(action.move) + suggestion);
  }
  throw new WrongAnswer(localisedMessage(refusal));
}

/** ` Did you mean "hint"?` for an answer that is nearly a request, and otherwise nothing. */
export function suggestionFor(answer: string): string {
  const word = closestTo(
    answer.trim().split(" ", 1).join(),
    spellingsOf([...REQUESTS.filter((each) => each !== "table"), "quit"]),
  );
  return word === undefined ? "" : ` ${localised(promptPhrases).didYouMean(word)}`;
}

/** For a near miss of a move, the game's own refusal is more useful than a suggested request. */
function isNearlyAMove({ narrator }: Frontend, typed: string): boolean {
  const names = [...narrator.spellingsOfMoves, ...guideIn(narrator.words).map(([move]) => move)];
  return closestTo(typed, [...names, ...names.flatMap((name) => name.split(" "))]) !== undefined;
}

function askTable(frontend: Frontend, typed: string): Promise<void> {
  if (!frontend.askTable) throw new WrongAnswer(localised(promptPhrases).notAMove(wordFor("table")));
  return frontend.askTable(typed);
}

function save({ saver, output }: Frontend, name: string): void {
  const say = localised(savingPhrases);
  if (!saver) throw new WrongAnswer(say.keptByServer);
  // No shell has read this, so quotes and ~ are handled here.
  const path = name.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir);
  if (path === "" || path === "-") throw new WrongAnswer(say.nameFile(wordFor("save")));
  try {
    saver.saveAs(path);
  } catch (error) {
    throw error instanceof DataError ? new WrongAnswer(say.cantSave(error.message)) : error;
  }
  output.say(say.savedTo(path));
}

function help(frontend: Frontend): void {
  const { narrator, input, output } = frontend;
  const say = localised(promptPhrases);
  const entries = [
    ...guideIn(narrator.words),
    ...(input.hasKeys ? (narrator.screen.keyGuide?.(narrator.canvas) ?? []) : []),
    ...requestsAt(frontend).map(
      (word) => [word === "save" ? `${wordFor(word)} ${say.file}` : wordFor(word), say[word]] as const,
    ),
    [frontend.hasQuitKey ? "q" : wordFor("quit"), say.quit] as const,
  ];
  const rules = narrator.rules.flatMap((text) => [...wrap(printable(text), output.width), ""]);
  output.print(["", ...rules, ...glossary(entries, output.width), ""]);
}
