import type { BooksOf } from "@parlour/core/internal/language";
import type { refusalPhrases } from "../protocol/phrases.ts";
import { elementFrench, type ElementBooks } from "./element-books.ts";
import { refusals } from "./refusals.ts";

/** Every book of the packages beneath the frontends. */
export type CommonBooks = ElementBooks & BooksOf<typeof refusalPhrases>;

export const commonFrench: CommonBooks = { ...elementFrench, refusals };
