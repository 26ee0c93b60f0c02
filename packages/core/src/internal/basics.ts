// Lists, phrases and errors, so that every package words and refuses things alike.

export { blaming, messageOf } from "../basics/errors.ts";
export { at, range } from "../basics/lists.ts";
export { capitalised, counted, didYouMean, grouped, listed, quoted } from "../basics/english.ts";
