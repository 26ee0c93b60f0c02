// For the command, which shows the progress of a long count.

export { oddsInSteps, USUAL_SAMPLES } from "../odds/odds.ts";
