import { Session, war } from "@parlour/core";
import { expect, test } from "vitest";
import { gameStateFor } from "../host/game-state.ts";
import { Playback } from "./playback.ts";

test("wherever it is wound to, it shows what was seen there, with the move's news and its way through the chart", () => {
  const session = new Session(war, { seed: "7" });
  const seen = [gameStateFor(session, null)];
  while (session.moveCount < 150) {
    session.play("flip");
    seen.push(gameStateFor(session, null));
  }
  session.forfeit(1, "It threw.");
  seen.push(gameStateFor(session, null));

  const playback = new Playback(war, session.record);
  for (const position of [151, 150, 151, 0, 1, 129, 128, 129, 130, 64, 151]) {
    playback.windTo(position);
    expect(playback.state).toMatchObject({ ...seen[position], moves: [] });
  }
});
