/** A press that comes sooner than this after a bet has appeared was meant for whatever was there before. */
export const TIME_TO_LOOK_MS = 500;
