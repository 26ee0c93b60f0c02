import { phrasebook } from "@parlour/core";
import { hints } from "./french.ts";

/** This game's part of the book "hints". */
export const warHints = phrasebook(
  "hints",
  {
    highFirst: "High cards on top come round sooner, and so win more often.",
  },
  { fr: hints },
);
