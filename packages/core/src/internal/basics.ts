// Lists, English grammar and errors, so that every package words and refuses things alike.

export { FOR_ANY_GAME } from "../basics/for-any-game.ts";
export { blaming, messageOf } from "../basics/errors.ts";
export { at, range } from "../basics/lists.ts";
export { closestTo, didYouMean } from "../basics/did-you-mean.ts";
export { capitalised, counted, grouped, listed, quoted } from "../basics/english.ts";
export { addPoints, wilsonInterval } from "../basics/numbers.ts";
export { TIME_TO_LOOK_MS } from "../basics/time-to-look.ts";
