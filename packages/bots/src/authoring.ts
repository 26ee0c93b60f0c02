// All that a game's bots and critic are made from. The built-in ones import nothing else of this package, and all of it is public.

export type { Critic, Objection } from "./contract/critic.ts";
export { adviceFrom, type Hint } from "./contract/hint.ts";
export { evenly } from "./contract/policy.ts";
export { explaining } from "./contract/reasons.ts";
export type {
  Answer,
  Attendant,
  Breathe,
  Chooser,
  GameEnd,
  GameStart,
  Mixer,
  Policy,
  Position,
  Strategy,
  Turn,
  UniversalStrategy,
} from "./contract/strategy.ts";
export { mcts, mctsWith } from "./strategies/mcts/mcts.ts";
export { random } from "./strategies/random.ts";
export type { GameBots, Roster } from "./strategies/roster.ts";
