import type { Match } from "@parlour/core";
import { stdout } from "../terminal/output.ts";
import { jsonLine, whoHas } from "../terminal/text.ts";
import type { Autosave } from "./autosave.ts";
import { GameLoop, type LoopSettings } from "./game-loop.ts";
import { summaryOf } from "./narrator.ts";
import { askYesOrNo, InputEnded, type Console } from "../terminal/questions.ts";

export interface MatchSettings extends LoopSettings {
  readonly json: boolean;
  readonly autosave: Autosave | undefined;
}

/** Plays the game in hand, and then more for as long as the people want them. */
export async function playMatch(match: Match, { json, autosave, ...settings }: MatchSettings): Promise<void> {
  const { console, strategies } = settings;
  try {
    for (;;) {
      try {
        await new GameLoop(match.session, { ...settings, onChange: autosave?.noteChange }).play();
      } finally {
        console.output.flush();
        // A game that was quit gets its line too, with a null outcome.
        if (json) stdout.write(`${jsonLine(summaryOf(match.session))}\n`);
      }
      if (!strategies.includes(null) || !(await wantAnother(match, console))) return;
      match.next();
      autosave?.noteChange();
      console.output.print([""]);
    }
  } finally {
    autosave?.close();
  }
}

export function scoreLine({ scores, session }: Match): string {
  return `Score: ${whoHas(scores, session.nameOf)}.`;
}

async function wantAnother(match: Match, console: Console): Promise<boolean> {
  if (match.scores.length > 1) console.output.say(scoreLine(match));
  try {
    return await askYesOrNo(console, "Play again?");
  } catch (error) {
    // Between games nothing is left undone, so the end of the input is a no.
    if (error instanceof InputEnded) return false;
    throw error;
  }
}
