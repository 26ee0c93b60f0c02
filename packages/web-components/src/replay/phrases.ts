import { grouped, phrasebook } from "@parlour/core";

export const replayPhrases = phrasebook("replay", {
  empty: "There is no record to show.",
  back: "Back",
  play: "Play",
  pause: "Pause",
  next: "Next",
  nextRound: "Next hand",
  seenBy: "Seen by",
  spectator: "A spectator",
  speed: "Speed",
  times: (speed: number) => `${speed}×`,
  scrubber: "Move",
  position: (move: number, of: number) => `${grouped(move)} / ${grouped(of)}`,
  /** These two stand either side of a field with the game's number. */
  game: "Game",
  ofGames: (count: number) => `of ${grouped(count)}`,
  nextMark: "Next mark",
  rounds: "Hands, costliest first",
  reviewing: "Reviewing…",
  reviewFailed: (cause: string) => `The review failed: ${cause}`,
});

export type ReplayPhrases = ReturnType<typeof replayPhrases.in>;
