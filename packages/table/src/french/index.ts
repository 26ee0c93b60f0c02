import { botsFrench, type BotsBooks } from "@parlour/bots/internal";
import type { BooksOf } from "@parlour/core";
import { coreFrench, type CoreBooks } from "@parlour/core/internal";
import type { noticePhrases } from "../online/notices.ts";
import type { remotePhrases, requestPhrases, serverPhrases } from "../online/phrases.ts";
import type { refusalPhrases } from "../protocol/phrases.ts";
import type { visitPhrases } from "../remote/phrases.ts";
import type { tablePhrases } from "../words/phrases.ts";
import { notices, remote, requests, server } from "./online.ts";
import { refusals } from "./refusals.ts";
import { table } from "./table.ts";
import { visit } from "./visit.ts";

/** The books of the packages beneath the frontends, but for the table's own refusals, which no element shows. */
export type CommonBooks = CoreBooks &
  BotsBooks &
  BooksOf<
    | typeof tablePhrases
    | typeof serverPhrases
    | typeof requestPhrases
    | typeof noticePhrases
    | typeof remotePhrases
    | typeof visitPhrases
  >;

export type RefusalBooks = BooksOf<typeof refusalPhrases>;

export const commonFrench: CommonBooks & RefusalBooks = {
  ...coreFrench,
  ...botsFrench,
  table,
  refusals,
  server,
  requests,
  notices,
  remote,
  visit,
};
