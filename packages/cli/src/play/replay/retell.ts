import type { Playback } from "@parlour/table/internal";
import { Narrator } from "../narrator.ts";
import { localised } from "../../terminal/language.ts";
import { stdout } from "../../terminal/output.ts";
import { steppingPhrases } from "./phrases.ts";
import { markOn, reviewSummary, type Review } from "./review.ts";

/** The record has been played through once already, so a bad one is refused before any of it is told. */
export async function retell(playback: Playback, review: Review): Promise<void> {
  const narrator = (): Narrator => new Narrator(playback.game, playback.state, stdout);
  const isNumbered = stdout.isTerminal || review !== undefined;
  playback.windTo(0);
  stdout.print(narrator().beginning(playback.record.seed));
  while (playback.position < playback.length) {
    playback.windTo(playback.position + 1);
    const { state, position } = playback;
    if (state.change === "move") {
      const heading = isNumbered ? [stdout.colours.dim(localised(steppingPhrases).move(position))] : [];
      stdout.print(["", ...heading, ...narrator().told(), ...markOn(playback, review)]);
    }
    await stdout.breathe();
  }
  stdout.print([...narrator().ending(), ...reviewSummary(review)]);
}
