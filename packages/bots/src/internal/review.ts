// For both replays, which mark a record's mistakes.

export { reviewPhrases } from "../review/phrases.ts";
export { criticFor, mistakesIn, reasonIn, sentenceFor, type Mistake } from "../review/review.ts";
