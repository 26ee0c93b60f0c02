import { defineGame } from "../../authoring.ts";
import { french } from "./french.ts";
import { machine } from "./machine.ts";
import { rules } from "./rules.ts";
import { words } from "./words.ts";

export const hearts = defineGame({ machine, rules, words, translations: { fr: french } });
