// Poker hand histories, for whatever replays games. They bring a TOML library with them, so they have an entry of their own.

export { historyPhrases } from "../phh/phrases.ts";
export { handsIn } from "../phh/read.ts";
export { historiesOf } from "../phh/write.ts";
