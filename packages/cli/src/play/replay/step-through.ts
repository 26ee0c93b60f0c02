import type { Playback } from "@parlour/table/internal";
import { Quit } from "../../terminal/errors.ts";
import type { NotedPlayback } from "./stored-games.ts";
import { Narrator } from "../narrator.ts";
import { localised } from "../../terminal/language.ts";
import { terminalPhrases } from "../../terminal/input/phrases.ts";
import { isQuit } from "../../terminal/input/answers.ts";
import type { Console } from "../../terminal/input/console.ts";
import type { Output } from "../../terminal/output.ts";
import { printable, wrap } from "../../terminal/text.ts";
import { steppingPhrases } from "./phrases.ts";
import { markOn, reviewSummary, type Review } from "./review.ts";
import { roundLines } from "./rounds.ts";

const LEAP = 10;

/** Shows one position at a time, until Enter goes on to the next game or `q` quits. The last one shown stays. */
export async function stepThrough(
  { input, output }: Console,
  playback: NotedPlayback,
  review: Review,
): Promise<void> {
  const narrator = (): Narrator => new Narrator(playback.game, playback.state, output);
  const { dim, yellow } = output.colours;
  const notes = (playback.notes ?? []).map((note) => yellow(printable(note)));
  const marks = review?.map(({ move }) => move) ?? [];
  const say = localised(steppingPhrases);
  const keys = `${say.keys(marks.length > 0, playback.rounds.length > 1)} · ${localised(terminalPhrases).quitKey}`;
  playback.windTo(0);
  output.print([
    ...narrator().beginning(playback.record.seed).slice(0, 1),
    ...roundLines(playback, review),
    ...reviewSummary(review),
  ]);

  function frame(): string[] {
    const { state, position, length, record } = playback;
    const heading = say.position(state.moveCount, record.moves.length);
    const ending = position === length ? [...narrator().ending(), ...notes] : [];
    return ["", dim(heading), ...narrator().frame(), ...markOn(playback, review), ...ending];
  }

  for (;;) {
    const key = await input.key(fitToWindow([...frame(), "", dim(keys)], output));
    const wantsToQuit = key === null || isQuit(key) || key === "escape";
    if (wantsToQuit || key === "enter") {
      output.print(frame());
      if (wantsToQuit) throw new Quit();
      return;
    }
    playback.windTo(positionAfter(key, playback, marks));
  }
}

/** A short window loses the blank lines, and then the top of the picture, so that the move and its mark stay in sight. */
function fitToWindow(lines: readonly string[], { width, height }: Output): string[] {
  const rows = lines.flatMap((line) => wrap(line, width));
  if (rows.length < height) return rows;
  const [heading = "", ...rest] = rows.filter((row) => row !== "");
  return [heading, ...rest.slice(-Math.max(1, height - 2))];
}

function positionAfter(key: string, playback: Playback, marks: readonly number[]): number {
  const { position, length, nextRound, previousRound } = playback;
  const positions = new Map([
    ["left", position - 1],
    ["right", position + 1],
    ["space", position + 1],
    ["up", marks.length > 0 ? (marks.findLast((move) => move < position) ?? 0) : position - LEAP],
    ["down", marks.length > 0 ? (marks.find((move) => move > position) ?? length) : position + LEAP],
    ["n", nextRound],
    ["p", previousRound],
    ["home", 0],
    ["end", length],
  ]);
  return positions.get(key) ?? position;
}
