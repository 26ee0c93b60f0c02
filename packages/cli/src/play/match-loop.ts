import { Match, type Session } from "@parlour/core";
import { stdout } from "../terminal/output.ts";
import { jsonLine, whoHas } from "../terminal/text.ts";
import { GameLoop, type LoopSettings } from "./game-loop.ts";
import { summaryOf } from "./narrator.ts";
import { askYesOrNo, InputEnded, type Console } from "./questions.ts";

/** Plays `first`, and then more games for as long as its people want them. */
export async function playMatch(
  first: Session,
  settings: LoopSettings,
  { json }: { json: boolean },
): Promise<void> {
  const match = new Match(first);
  for (;;) {
    try {
      await new GameLoop(match.session, settings).play();
    } finally {
      // A game that was quit gets its line too, with a null outcome.
      if (json) stdout.write(`${jsonLine(summaryOf(match.session))}\n`);
    }
    if (!settings.strategies.includes(null) || !(await wantAnother(match, settings.console))) return;
    settings.console.output.print([""]);
    match.next();
  }
}

async function wantAnother({ scores, session }: Match, console: Console): Promise<boolean> {
  if (scores.length > 1) console.output.say(`Score: ${whoHas(scores, session.nameOf)}.`);
  try {
    return await askYesOrNo(console, "Play again?");
  } catch (error) {
    // Between games nothing is left undone, so the end of the input is a no.
    if (error instanceof InputEnded) return false;
    throw error;
  }
}
