import { defineGame, type Game } from "../../authoring.ts";
import { french } from "./french.ts";
import { machine } from "./machine.ts";
import { ownRecords } from "./own-record.ts";
import { handsIn, isHistory } from "./phh/read.ts";
import { historiesOf } from "./phh/write.ts";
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
  rules: { ...rules, recordsFor: (record, seat) => ownRecords(holdem, record, seat) },
  words,
  translations,
  histories: {
    extensions: [".phh", ".phhs"],
    matches: isHistory,
    read: (text) => handsIn(holdem, text),
    write: (record, firstNumber) => historiesOf(holdem, record, firstNumber),
  },
});
