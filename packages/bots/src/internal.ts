// For Parlour's own packages. It is not public API, and may change in any release.

// For the table's French, which gathers this package's.
export { botsFrench, type BotsBooks } from "./french/index.ts";
export type { BotGameBooks } from "./games/index.ts";

// For the command, which spreads an experiment over threads and reports on it.
export { hasPerfectInformation, hasSecrets } from "./contract/secrets.ts";
export { Arena, GAMES_PER_PAIRING } from "./lab/arena/arena.ts";
export { SPRT_GAMES } from "./lab/arena/sequential-test.ts";
export type { Experiment, Result } from "./lab/experiment.ts";
export { DEFAULT_MAX_MOVES } from "./lab/game-run.ts";
export { SIMULATED_GAMES, Simulation } from "./lab/simulation.ts";
export { wilsonInterval } from "./lab/statistics/intervals.ts";
export { LLR_BOUND, type EloBounds } from "./lab/statistics/sprt.ts";

// For both replays, which mark a record's mistakes.
export { reviewPhrases } from "./review/phrases.ts";
export { criticFor, mistakesIn, reasonIn, sentenceFor, type Mistake } from "./review/review.ts";

// For the table and the command, which seat bots and ask them for moves.
export { checkSolvedFor, checkStrategy } from "./contract/check-strategy.ts";
export { Foul } from "./contract/foul.ts";
export { drawing, isPolicy } from "./contract/policy.ts";
export { isPromised } from "./contract/promised.ts";
export { chooserOf, SeatedBot, type Decision } from "./contract/seated-bot.ts";
export { startFor } from "./contract/game-start.ts";
export { hintFor, type Hint } from "./contract/hint.ts";
export { turnFor } from "./contract/turn.ts";
export { adviserIn, botNamed, defaultOpponent, findBot } from "./strategies/roster.ts";

// For the command, which shows a solution's progress and grades many bots on one tree.
export { SmallGame } from "./solver/building/small-game.ts";
export { gradeIn, USUAL_SAMPLES } from "./solver/grading/grade.ts";
export { Solving, DEFAULT_WITHIN } from "./solver/solving/solve.ts";

// For the command's pages, which show a histogram of lengths and each bot's shortest loss.
export { isLossFor } from "./lab/arena/score-card.ts";
export { distinctLabels } from "./lab/labels.ts";
export { Lengths } from "./lab/statistics/lengths.ts";
