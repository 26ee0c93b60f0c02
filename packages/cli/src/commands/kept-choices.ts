import { ParlourError, readRecord, wordsIn, type StoredRecord } from "@parlour/core";
import { seatHolders } from "@parlour/core/internal";
import { absentBots, shownName } from "@parlour/table/internal";
import { botsOf } from "../runners/game-parts.ts";
import { builtInGame } from "../runners/find-game.ts";
import { DataError } from "../terminal/errors.ts";
import { readRecords } from "../files/records.ts";
import { currentLanguage, localised } from "../terminal/language.ts";
import type { Choice } from "../terminal/input/select.ts";
import { printable } from "../terminal/text.ts";
import { keptMatches, type KeptMatch } from "../files/saves/kept-matches.ts";
import { savingPhrases } from "../files/saves/phrases.ts";

/** The kept matches as a menu offers them, latest first. Those that need a module named, or can't be read, are left out. */
export async function keptChoices(): Promise<Choice<string>[]> {
  const choices: Choice<string>[] = [];
  for (const kept of (await unlessRefused(keptMatches)) ?? []) {
    const choice = await unlessRefused(() => choiceFor(kept));
    if (choice) choices.push(choice);
  }
  return choices;
}

async function choiceFor({ path, lastPlayed }: KeptMatch): Promise<Choice<string> | undefined> {
  const records: StoredRecord[] = [];
  for await (const { data } of readRecords(path)) records.push(readRecord(data));
  const last = records.at(-1);
  const game = last && builtInGame(last.game);
  if (!game || absentBots(last.seats ?? [], botsOf(game)).length > 0) return undefined;

  const say = localised(savingPhrases);
  const [language, words] = [currentLanguage(), wordsIn(currentLanguage(), game)];
  const holders = seatHolders(game, { seats: last.seats ?? [], names: last.names ?? [] });
  const names = holders.map((holder) => shownName(holder, language, words));
  return {
    value: path,
    label: say.match(words.title, records.length, last.moves.length),
    about: printable(say.lastPlayed(names, lastPlayed)),
  };
}

async function unlessRefused<Result>(read: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof DataError || error instanceof ParlourError) return undefined;
    throw error;
  }
}
