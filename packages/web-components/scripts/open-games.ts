/** The games whose scripts leave out all that is only `FOR_ANY_GAME`. A test holds each to needing none of it. */
export const OPEN_GAMES = ["dice", "exploration", "high-card", "poker", "tic-tac-toe", "war"];
