import { phrasebook } from "@parlour/core";
import { english } from "./english.ts";
import { french } from "./french.ts";

export const phrases = phrasebook("warScreen", english, { fr: french });
