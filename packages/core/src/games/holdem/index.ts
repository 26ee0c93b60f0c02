import { defineGame, type Game } from "../../authoring.ts";
import { french } from "./french.ts";
import { machine } from "./machine.ts";
import { ownRecords } from "./own-record.ts";
import { rules } from "./rules.ts";
import type { Holdem } from "./types.ts";
import { words } from "./words.ts";

const translations = { fr: french };

export const holdem: Game<Holdem, typeof machine, typeof translations> = defineGame<
  Holdem,
  typeof machine,
  typeof translations
>({
  machine,
  rules: { ...rules, recordsFor: (record, seat, since) => ownRecords(holdem, record, seat, since) },
  words,
  translations,
});
