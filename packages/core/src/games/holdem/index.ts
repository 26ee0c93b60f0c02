import type { Game } from "../../engine/definition/game.ts";
import { assembleGame } from "../../engine/runtime/define-game.ts";
import { machine } from "./machine.ts";
import { ownRecords } from "./own-record.ts";
import { rules } from "./rules.ts";
import type { Holdem } from "./types.ts";
import { words } from "./words.ts";

export const holdem: Game<Holdem, typeof machine> = assembleGame<Holdem, typeof machine>({
  machine,
  rules: { ...rules, recordsFor: (record, seat) => ownRecords(holdem, record, seat) },
  words,
});
