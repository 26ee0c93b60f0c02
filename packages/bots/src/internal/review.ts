// For both replays, which mark a record's mistakes.

export { criticFor, mistakesIn, sentenceFor, type Mistake } from "../review/review.ts";
