import { botsFrench, type BotsBooks } from "@parlour/bots/internal/french";
import { coreFrench, type CoreBooks } from "@parlour/core/internal/french";
import type { BooksOf } from "@parlour/core/internal/language";
import type { tablePhrases } from "../clients/phrases.ts";
import type { remotePhrases, serverPhrases } from "../online/phrases.ts";
import { remote, server } from "./online.ts";
import { table } from "./table.ts";

/** The common books that an element shows. It passes over the table's own refusals in silence. */
export type ElementBooks = CoreBooks &
  BotsBooks &
  BooksOf<typeof tablePhrases | typeof serverPhrases | typeof remotePhrases>;

export const elementFrench: ElementBooks = { ...coreFrench, ...botsFrench, table, server, remote };
