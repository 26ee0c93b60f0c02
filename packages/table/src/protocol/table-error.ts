import type { Said } from "@parlour/core";

/** Why a table or a server didn't do as it was asked. Only whoever asked may hear it, since it can hold their view. */
export interface Problem extends Said {
  readonly code: string;
}

/** A `Problem` that is thrown: by the server while it handles a request, and by a client that is sent one. */
export class TableError extends Error implements Problem {
  readonly code: string;
  readonly phrase: Problem["phrase"];
  readonly translations: Problem["translations"];

  constructor({ code, message, phrase, translations }: Problem) {
    super(message);
    this.code = code;
    this.phrase = phrase;
    this.translations = translations;
  }
}

/** The plain JSON of a problem or an error, which can be sent. */
export function problemIn({ code, message, phrase, translations }: Problem): Problem {
  return { code, message, phrase, translations };
}
