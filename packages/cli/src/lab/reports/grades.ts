import type { CostlyDecision } from "@parlour/bots";
import { counted, listed, wordsIn, type Game } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import picocolors from "picocolors";
import { screenOf } from "../../runners/game-parts.ts";
import { stdout } from "../../terminal/output.ts";
import { printable, wrap } from "../../terminal/text.ts";
import { tellRefusals } from "../entrants.ts";
import type { GradePlan, GradeReport } from "../grading.ts";
import { csvRow } from "./csv.ts";
import { tableWithHeader } from "./figures.ts";
import { fieldsOf, figure, policyText } from "./solution.ts";

/** For each bot. JSON and a page have them all. */
const DECISIONS_SHOWN = 3;
/** In columns. It fits a page on a phone. */
const PICTURE_WIDTH = 32;
const INDENT = "     ";

export const MEANING =
  "Exploitability is what a perfect rival who knows the bot would gain in a game, as a mean of the two seats. It is 0 for an equilibrium.";

export function gradeRows({ grades }: GradeReport): string[][] {
  return [
    ["Bot", "Exploitability", "As seat 1", "As seat 2", "Graded"],
    ...grades.map(({ bot, exploitability, results, exact }) => [
      bot,
      figure(exploitability),
      ...results.map(figure),
      exact ? "exactly" : "by samples",
    ]),
  ];
}

export function samplingNote({ grades }: GradeReport, { samples, seed }: GradePlan): string {
  const bots = grades.flatMap(({ bot, exact }) => (exact ? [] : bot));
  if (bots.length === 0) return "";
  const asked = `${listed(bots)} ${bots.length > 1 ? "were" : "was"} asked ${counted(samples, "time")} at each decision (seed ${seed}).`;
  return `${asked} Sampling can make a bot look a little worse than it is. More --samples help, and a bot that gives its probabilities needs none.`;
}

/** What the seat had before it, as the game's screen draws it without colours, or else the fields of its view. */
export function pictureOf(game: Game, { view, seat, moves }: CostlyDecision): string[] {
  const lines = screenOf(game).draw?.({
    view,
    seat,
    seatCount: 2,
    moves,
    pick: null,
    waitingFor: [seat],
    teams: null,
    outcome: null,
    words: wordsIn(ENGLISH, game),
    language: ENGLISH,
    nameOf: (holder) => `Seat ${holder + 1}`,
    colours: picocolors.createColors(false),
    width: PICTURE_WIDTH,
    isTerminal: false,
  });
  return lines?.some(Boolean) ? lines : [fieldsOf(view).join(", ")];
}

export function printGrades(game: Game, report: GradeReport, plan: GradePlan): void {
  const { bold, dim } = stdout.colours;
  const { grades, refused } = report;
  stdout.print([`${bold(printable(game.words.title))}: ${counted(grades.length, "bot")} graded`]);
  if (grades.length > 0) stdout.print(["", ...tableWithHeader(gradeRows(report), "lrrrl"), "", dim(MEANING)]);
  for (const { bot, worst } of grades) {
    if (worst.length > 0) stdout.print(["", bold(`${printable(bot)}'s costliest decisions`)]);
    worst.slice(0, DECISIONS_SHOWN).forEach((decision, index) => {
      const { seat, story, policy, better, cost } = decision;
      const advice = `It plays ${policyText(policy)}. Better: ${policyText(better)}.`;
      const lines = [story.join(" "), ...pictureOf(game, decision), advice].filter(Boolean).map(printable);
      stdout.print([
        `  ${index + 1}. In seat ${seat + 1}, at a cost of ${figure(cost)}:`,
        ...lines.flatMap((line) => wrap(line, stdout.width - INDENT.length)).map((line) => INDENT + line),
      ]);
    });
  }
  const note = samplingNote(report, plan);
  if (note || refused.length > 0) stdout.print([""]);
  if (note) stdout.say(note);
  tellRefusals(stdout, refused);
}

export function gradesCsv({ grades }: GradeReport): string {
  const rows = grades.map(({ bot, exploitability, exact, results, source }) => [
    bot,
    exploitability,
    String(exact),
    ...results,
    source,
  ]);
  return [["bot", "exploitability", "exact", "result0", "result1", "source"], ...rows].map(csvRow).join("");
}
