import { expect, test } from "vitest";
import { MatchSaver } from "../src/files/saves/match-saver.ts";

test("a match that is saved nowhere is never read, so its moves don't slow as it grows", () => {
  let reads = 0;
  const match = {
    get records() {
      reads++;
      return [{ moves: ["flip"] }];
    },
  };
  const saver = new MatchSaver(match, { gameId: "war", isInteractive: false, gameFlags: [], seatFlags: [] });
  saver.save();
  saver.close({ isFinished: true });
  expect(reads).toBe(0);
});
