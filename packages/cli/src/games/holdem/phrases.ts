import { phrasebook } from "@parlour/core";
import { english } from "./english.ts";
import { french } from "./french.ts";

export const phrases = phrasebook("holdemScreen", english, { fr: french });
